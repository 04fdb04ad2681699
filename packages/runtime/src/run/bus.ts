import { DeckFault } from "../fault/index.ts";
import type { Data } from "../state/data.ts";
import type { ByteString } from "../text/index.ts";
import type { CartValue, RequestSite } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";
import type { MountedCart } from "./mounted-cart.ts";

const EVENTS_PER_TICK = 1000;

export interface ListenerDef {
  readonly topic: ByteString;
  readonly run: CartValue;
}

interface Event {
  readonly sender: MountedCart;
  readonly topic: ByteString;
  readonly payload: CartValue;
  /** Where it was sent, on a deck with several carts. */
  readonly site: RequestSite;
  /** The sender's cart, and then each that the event crosses to. */
  readonly audience: Set<MountedCart>;
  /** The payload as data, once the event is known to cross. */
  copy: Data | undefined;
}

/** How the background reaches the foreground. An event stays in its cart, unless an offered surface lets it cross. */
export class Bus {
  private readonly waiting: Event[] = [];

  constructor(private readonly deck: Deck) {}

  /** The events that wait. One that is sent after a tick's delivery waits for the next tick. */
  get pending(): readonly Pick<Event, "sender" | "topic" | "payload">[] {
    return this.waiting;
  }

  emit(sender: MountedCart, topic: ByteString, payload: CartValue): void {
    if (this.waiting.length >= EVENTS_PER_TICK) {
      throw new DeckFault("more than 1,000 events in one tick; does a listener emit its own topic?");
    }
    const site = this.deck.carts.length > 1 ? sender.tier.callSite() : null;
    const event: Event = { sender, topic, payload, site, audience: new Set([sender]), copy: undefined };
    this.spread(event);
    this.waiting.push(event);
  }

  /** Delivered events stay in the list until the end, where they count against the tick's limit. */
  deliver(): void {
    const { waiting } = this;
    if (waiting.length === 0) return;
    for (const event of waiting) {
      const { sender, topic, payload } = event;
      sender.note("event", topic, payload === null ? "" : sender.tier.glimpse(payload));
      sender.tier.blame(event.site, "emit", () => this.spread(event));
      for (const cart of event.audience) {
        this.deliverIn(cart, topic, cart === sender ? payload : cart.tier.fromData(event.copy ?? null));
      }
    }
    waiting.length = 0;
  }

  /**
   * Lets an event cross at the surfaces that are open now. That is asked as it is sent and again as it is delivered, so
   * a surface may tell of something and resolve in one handler, and a cart may push a surface and then send to it.
   */
  private spread(event: Event): void {
    const { audience, topic } = event;
    for (const reached of audience) {
      for (const { cart, pusher, def } of this.deck.router.stack) {
        if (reached === pusher && def.offer?.hears.has(topic)) audience.add(cart);
        if (reached === cart && def.offer?.tells.has(topic)) audience.add(pusher);
      }
    }
    if (audience.size > 1 && event.copy === undefined)
      event.copy = event.sender.tier.toData(event.payload, "a payload");
  }

  private deliverIn(cart: MountedCart, topic: ByteString, payload: CartValue): void {
    for (const listener of cart.defs.listener.values()) {
      cart.tier.charge(1);
      if (listener.topic === topic) cart.handle(listener.run, [payload], null);
    }
    const { top } = this.deck.router;
    if (top.cart === cart) cart.handle(top.def.onEvent, [cart.tier.symbol(topic), payload], top);
  }
}
