import { Input } from "../input/input.ts";
import type { DeckInput, DeckKey } from "../input/keys.ts";
import { Tweens } from "../kit/index.ts";
import type { OpenSurface } from "../router/open-surface.ts";
import { Router } from "../router/router.ts";
import { Sound } from "../sound/index.ts";
import { type DeckState, NEW_DECK, withSchemas } from "../state/deck-state.ts";
import { Bus } from "./bus.ts";
import type { Activity, CartTier, CartValue } from "./cart-tier.ts";
import { Definitions } from "./definitions.ts";
import { type Commit, type DeckEffects, type Happening, noEffects } from "./effects.ts";
import { playTop } from "./foreground.ts";
import { Missions } from "./missions.ts";
import { PauseMenu } from "./pause-menu.ts";
import { Scheduler } from "./scheduler.ts";
import { Screen } from "./screen.ts";

/** How a tick went: the cart ran, it stood still under the pause menu, or the player chose to restart it there. */
export type TickResult = "ran" | "paused" | "restart";

/** The firmware: everything of the deck but the cart's own code, which it reaches through `cart`. */
export class Deck {
  /** Counts every tick since the first load. Replays go by it. */
  tick = 0;
  /** The cart's own time: it stands still under the pause menu, and a restart takes it back to 0. */
  clock = 0;
  state: DeckState = NEW_DECK;
  /** Which cart's part of deck state this is. */
  cartKey = "";
  /** Root's title, as bytes. */
  title = "";
  /** What runs in place of `cart-init`, in order. */
  entry: readonly CartValue[] | null = null;

  activity: Activity = "handler";
  /** The surface whose own handler is running. */
  owner: OpenSurface | null = null;
  menu: PauseMenu | null = null;
  lastCommit: Commit | null = null;
  effects: DeckEffects = noEffects();

  readonly defs = new Definitions();
  readonly input = new Input();
  readonly router: Router = new Router(this);
  readonly scheduler: Scheduler = new Scheduler(this);
  readonly bus: Bus = new Bus(this);
  readonly missions: Missions = new Missions(this);
  readonly screen: Screen = new Screen(this);
  readonly tweens = new Tweens();
  readonly sound = new Sound();
  readonly metrics = new Map<string, number>();

  aroundCommit = (commit: () => void): void => commit();

  constructor(readonly cart: CartTier) {}

  /** Whether the coming tick will give its input to the top surface. */
  get takesInput(): boolean {
    return this.menu === null && this.clock + 1 >= this.router.readyAt;
  }

  /** Runs cart code for one purpose. Whatever it asks of the router stays in the queue. */
  run(fn: CartValue, args: readonly CartValue[], activity: Activity, owner: OpenSurface | null): CartValue {
    const { activity: outerActivity, owner: outerOwner } = this;
    // A bot stays a bot inside the labels that it looks at.
    if (outerActivity !== "bot") this.activity = activity;
    this.owner = owner;
    try {
      return this.cart.call(fn, args);
    } finally {
      this.activity = outerActivity;
      this.owner = outerOwner;
    }
  }

  /** Runs a handler, if there is one, then works off the router's queue. */
  handle(fn: CartValue, args: readonly CartValue[], owner: OpenSurface | null): void {
    if (fn === null) return;
    if (owner) owner.needsRedraw = true;
    this.run(fn, args, "handler", owner);
    this.router.work();
  }

  note(kind: Happening["kind"], name: string, detail = ""): void {
    this.effects.happenings.push({
      tick: this.tick,
      kind,
      name: this.cart.toText(name),
      detail: this.cart.toText(detail),
    });
  }

  /** Call when the cart's definitions have been loaded or reloaded. */
  link(): void {
    const schemas = [...this.defs.schema.values()].map(({ schema }) => schema);
    this.state = withSchemas(this.state, this.cartKey, schemas);
    this.router.relink();
    this.missions.relink();
  }

  /** Starts the game: once after loading, and again when EVAL is pressed on an empty root. */
  enter(): void {
    for (const fn of this.entry ?? [this.cart.global("cart-init")]) this.handle(fn, [], null);
  }

  /** One tick, but for its sound. */
  advance(inputs: readonly DeckInput[]): TickResult {
    const { router, screen } = this;
    this.tick++;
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
    this.cart.charge(this.tweens.count);
    if (this.tweens.advance()) screen.redrawAsked = true;
    playTop(this);
    this.scheduler.runDue();
    this.bus.deliver();
    this.missions.checkHolds();
    router.work();
    screen.paint();
    return "ran";
  }

  takeEffects(): DeckEffects {
    const { effects } = this;
    this.effects = noEffects();
    return effects;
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
