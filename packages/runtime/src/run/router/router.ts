import { TRANSITION_TICKS } from "../../display/index.ts";
import { DeckFault } from "../../fault/index.ts";
import type { Data } from "../../state/data.ts";
import { type ByteString, toText } from "../../text/index.ts";
import type { CartValue, RequestSite } from "../cart-tier.ts";
import type { Deck } from "../deck.ts";
import type { MissionRun, Missions } from "../missions.ts";
import type { CartSurface, MountedCart } from "../mounted-cart.ts";
import { commitResult } from "./commit.ts";
import { type Continuation, OpenSurface } from "./open-surface.ts";
import { type Outcome, ROOT, type SurfaceDef } from "./surface.ts";

const STACK_LIMIT = 16;
const REQUESTS_PER_TICK = 1000;

interface Push {
  readonly kind: "push";
  readonly pusher: MountedCart;
  readonly surface: CartSurface;
  /** A value of the surface's own cart. */
  readonly args: CartValue;
  readonly continuation: Continuation;
  readonly site: RequestSite;
}

type Request =
  | Push
  | { kind: "resolve"; surface: OpenSurface; outcome: Outcome | null }
  | { kind: "cancel"; surface: OpenSurface }
  | { kind: "begin-phase"; missions: Missions; run: MissionRun; phase: ByteString }
  | { kind: "fail-mission"; missions: Missions };

/** The push that a cart asks for. Arguments for another cart's surface are copied now, so that a bad one fails here. */
export function pushOf(
  pusher: MountedCart,
  surface: CartSurface,
  given: CartValue,
  continuation: Continuation,
  site: RequestSite,
): Push {
  const { cart } = surface;
  const args = cart === pusher ? given : cart.tier.fromData(pusher.tier.toData(given, "a surface's arguments"));
  return { kind: "push", pusher, surface, args, continuation, site };
}

/** The stack of surfaces, and the one queue through which it changes. */
export class Router {
  readonly stack: OpenSurface[];
  top: OpenSurface;
  /** The first tick in which the top surface gets input and `on-tick`. */
  readyAt = 1;
  /** The tick of the latest push or pop that played a transition. */
  transitionAt = Number.NEGATIVE_INFINITY;
  /** Something has been pushed, so root on top means that the cart came back to it. */
  hasLeftRoot = false;
  /** How often any surface has been given a scene. */
  scenesSet = 0;
  private readonly queue: Request[] = [];
  private requests = 0;
  private working = false;
  /** How many surfaces have been popped or cancelled. */
  closings = 0;

  constructor(private readonly deck: Deck) {
    this.top = new OpenSurface(deck.main, ROOT, deck.main, { kind: "cart", fn: null });
    this.stack = [this.top];
  }

  get root(): OpenSurface {
    return this.stack[0];
  }

  get isReady(): boolean {
    return this.deck.clock >= this.readyAt;
  }

  isOpen({ cart, def }: CartSurface): boolean {
    return this.stack.some((surface) => surface.cart === cart && surface.def.name === def.name);
  }

  /** Lets a covered surface draw, which the verbs allow only the top one. */
  whileOnTop(surface: OpenSurface, draw: () => void): void {
    const { top } = this;
    this.top = surface;
    try {
      draw();
    } finally {
      this.top = top;
    }
  }

  beginTick(): void {
    this.requests = 0;
  }

  request(request: Request): void {
    if (++this.requests > REQUESTS_PER_TICK) {
      throw new DeckFault("more than 1,000 pushes and pops in one tick; do two surfaces keep opening each other?");
    }
    this.queue.push(request);
  }

  /** Asks for the top surface to end: with an outcome, with none (null), or cancelled. */
  requestClose(ending: Outcome | null | "cancel"): void {
    const surface = this.top;
    if (surface === this.root) throw new DeckFault("root is on top, and root is never popped");
    if (surface.closing) return;
    this.request(ending === "cancel" ? { kind: "cancel", surface } : { kind: "resolve", surface, outcome: ending });
    surface.closing = true;
  }

  /** Works off the queue. Handlers that this runs call it too, and leave their requests to the outer loop. */
  work(): void {
    if (this.working || this.queue.length === 0) return;
    this.working = true;
    for (let request = this.queue.shift(); request; request = this.queue.shift()) this.carryOut(request);
    this.working = false;
  }

  push({ pusher, surface: wanted, args, continuation, site }: Push): void {
    const { cart } = wanted;
    // A cart that asks for a surface as it loads may define it again further on.
    const def = cart.defs.surface.get(wanted.def.name);
    pusher.tier.blame(site, "push-surface", () => {
      if (this.isOpen(wanted)) throw new DeckFault(`${toText(pusher.nameFor(wanted))} is already on the stack`);
      if (this.stack.length >= STACK_LIMIT) throw new DeckFault(`the stack is full; it holds ${STACK_LIMIT} surfaces`);
    });
    const surface = new OpenSurface(cart, def, pusher, continuation);
    this.stack.push(surface);
    this.hasLeftRoot = true;
    this.changeTop(def);
    cart.note("push", def.name);
    cart.handle(def.onEnter, [args], surface);
  }

  /** Cancels `surface` and all above it, top first. */
  cancel(surface: OpenSurface): void {
    while (!surface.closed) this.pop(null);
  }

  /** Points open surfaces at their new definitions after a reload. One that was deleted plays on as it was. */
  relink(): void {
    for (const surface of this.stack) {
      const def = surface.cart.defs.surface.find(surface.def.name) ?? surface.def;
      if (def.kind !== surface.def.kind) {
        throw new DeckFault(`${toText(def.name)} is open as a ${surface.def.kind} surface; restart to change its kind`);
      }
      surface.def = def;
      surface.needsRedraw = true;
    }
  }

  private carryOut(request: Request): void {
    switch (request.kind) {
      case "push":
        this.push(request);
        return;
      case "resolve":
        if (request.surface.closed) return;
        while (this.top !== request.surface) this.pop(null);
        this.pop(commitResult(this.deck, request.outcome));
        return;
      case "cancel":
        this.cancel(request.surface);
        return;
      case "begin-phase":
        request.missions.beginPhase(request.run, request.phase);
        return;
      case "fail-mission":
        request.missions.abandon();
    }
  }

  /** `outcome` is null for a cancelled surface. */
  private pop(outcome: Data): void {
    const surface = this.top;
    const { cart, pusher, continuation, def } = surface;
    surface.closing = true;
    if (continuation.kind === "phase" && outcome !== null) pusher.missions.checkHolds();
    cart.handle(def.onExit, [], surface);
    this.stack.pop();
    surface.closed = true;
    this.closings++;
    this.changeTop(def);
    cart.note(outcome === null ? "cancel" : "pop", def.name);
    if (continuation.kind === "phase") pusher.missions.endPhase(outcome);
    else if (continuation.fn !== null) pusher.handle(continuation.fn, [pusher.tier.fromData(outcome)], null);
  }

  private changeTop(mover: SurfaceDef): void {
    const { clock } = this.deck;
    const from = this.top.def.kind;
    this.top = this.stack[this.stack.length - 1];
    this.top.needsRedraw = true;
    const to = this.top.def.kind;
    if (clock > 0 && mover.transition && (from !== "mode" || to !== "mode")) this.transitionAt = clock;
    this.readyAt = Math.max(clock + 1, this.transitionAt + TRANSITION_TICKS);
    this.deck.input.topChanged(from, to);
  }
}
