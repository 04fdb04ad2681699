import { DeckFault } from "../fault/index.ts";
import { Input } from "../input/input.ts";
import type { DeckInput, DeckKey } from "../input/keys.ts";
import { Tweens } from "../kit/index.ts";
import { Reflected } from "../snapshot/index.ts";
import { Sound } from "../sound/index.ts";
import { withSchemas } from "../state/deck-state.ts";
import { ascii, type ByteString } from "../text/index.ts";
import { Bus } from "./bus.ts";
import type { CartTier, CartValue } from "./cart-tier.ts";
import type { Chassis } from "./chassis.ts";
import type { Commit, Metric } from "./effects.ts";
import { playTop } from "./foreground.ts";
import { type CartNames, MountedCart } from "./mounted-cart.ts";
import { PauseMenu } from "./pause-menu.ts";
import { Router } from "./router/router.ts";
import type { Run } from "./run.ts";
import { Scheduler } from "./scheduler.ts";
import { Screen } from "./screen.ts";

/** How a tick went: the cart ran, it stood still under the pause menu, or the player chose to restart it there. */
export type TickResult = "ran" | "paused" | "restart";

/** The firmware: everything of the deck but the carts' own code. It lasts until a restart. */
export class Deck extends Reflected {
  /** The carts' own time: it stands still under the pause menu, and a restart takes it back to 0. */
  clock = 0;
  /** Root's title. */
  title: ByteString = "";
  /** What runs in place of `cart-init`, in order. */
  entry: readonly CartValue[] | null = null;
  menu: PauseMenu | null = null;
  /** What an empty root shows. */
  lastCommit: Commit | null = null;

  /** The cart that was started. Root is its surface. */
  readonly main: MountedCart;
  /** The main cart, and then those that it uses. */
  carts: readonly MountedCart[];
  readonly input: Input;
  readonly router: Router;
  readonly screen: Screen;
  readonly tweens: Tweens;
  readonly scheduler: Scheduler = new Scheduler(this);
  readonly bus: Bus = new Bus(this);
  readonly sound = new Sound();
  /** By their full names. */
  readonly metrics = new Map<ByteString, Metric>();

  constructor(
    readonly chassis: Chassis,
    readonly run: Run,
    main: CartNames,
    makeTier: (cart: MountedCart) => CartTier,
  ) {
    super();
    this.input = new Input(run);
    this.screen = new Screen(this);
    this.tweens = new Tweens(chassis.history);
    this.main = new MountedCart(this, main, makeTier);
    this.carts = [this.main];
    this.router = new Router(this);
  }

  /** Whether the coming tick will give its input to the top surface. */
  get takesInput(): boolean {
    return this.menu === null && this.clock + 1 >= this.router.readyAt;
  }

  /** To be called before anything of the deck, the run or the frame is changed, so that it can go back. */
  touch(): void {
    const { history, frame } = this.chassis;
    if (this.stamp >= history.gate && this.run.stamp >= history.gate) return;
    history.touch(this);
    history.touch(this.run);
    history.touch(frame);
    for (const cart of this.carts) history.touch(cart);
    for (const surface of this.router.stack) history.touch(surface);
  }

  /** Runs `work`, and then undoes whatever it did and forgets its effects. */
  tentatively<T>(work: () => T): T {
    const { chassis } = this;
    const effects = chassis.takeEffects();
    try {
      return chassis.history.tentatively(work);
    } finally {
      chassis.effects = effects;
    }
  }

  /** Counts work in steps, against the one budget of all carts. */
  charge(steps: number): void {
    this.main.tier.charge(steps);
  }

  /** Says which carts are on the deck beside the main one. One that leaves must have no surface open. */
  setUsedCarts(used: readonly MountedCart[]): void {
    const carts = [this.main, ...used];
    const stranded = this.router.stack.find(({ cart }) => !carts.includes(cart));
    if (stranded) {
      const { cart, def } = stranded;
      throw new DeckFault(`${cart.shownName(def.name)} is open, and its cart is no longer used; restart to apply this`);
    }
    for (const cart of this.carts) if (!carts.includes(cart)) this.scheduler.forget(cart);
    this.carts = carts;
  }

  /** Call when the carts' definitions have been loaded or reloaded. */
  link(): void {
    for (const { defs, names, missions } of this.carts) {
      const schemas = [...defs.schema.values()].map(({ schema }) => schema);
      this.run.state = withSchemas(this.run.state, names.key, schemas);
      missions.relink();
    }
    this.router.relink();
  }

  /** Starts the game: once after loading, and again when EVAL is pressed on an empty root. */
  enter(): void {
    const { main } = this;
    for (const fn of this.entry ?? [main.tier.global(ascii("cart-init"))]) main.handle(fn, [], null);
  }

  /** Runs everything in a tick except its sound. */
  advance(inputs: readonly DeckInput[]): TickResult {
    const { router, screen } = this;
    this.run.tick++;
    screen.redrawn = false;
    router.beginTick();
    this.input.beginTick(this.clock + 1 >= router.readyAt);
    let restart = false;
    for (const input of inputs) restart = this.take(input) || restart;
    if (restart) return "restart";
    if (this.menu) {
      screen.finish();
      return "paused";
    }

    this.clock++;
    screen.overlay.beginTick();
    router.work();
    this.charge(this.tweens.count);
    if (this.tweens.advance()) screen.redrawAsked = true;
    playTop(this);
    this.scheduler.runDue();
    this.bus.deliver();
    for (const { missions } of this.carts) missions.checkHolds();
    router.work();
    screen.paint();
    return "ran";
  }

  /** Gives true if the player chose to restart. */
  private take(event: DeckInput): boolean {
    const { input } = this;
    if (event.kind === "point") {
      if (this.menu) return false;
      input.dx += event.dx;
      input.dy += event.dy;
      return false;
    }
    const { key } = event;
    const down = event.kind === "down";
    if (!input.move(key, down)) return false;
    if (down && (this.menu || key === "SYS")) return this.workMenu(key);
    if (key !== "SYS" && key !== "TERM") input.enqueue({ key, down, tick: this.clock + 1 });
    return false;
  }

  private workMenu(key: DeckKey): boolean {
    const { router } = this;
    const choice = this.menu?.press(key);
    if (choice === undefined) this.menu = new PauseMenu(router.top !== router.root);
    else if (choice !== null) this.menu = null;
    if (choice === "abort") router.requestClose("cancel");
    this.input.dropGestures();
    if (this.menu === null) this.input.withhold(key);
    this.screen.showMenu();
    return choice === "restart";
  }
}
