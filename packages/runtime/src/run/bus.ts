import { DeckFault } from "../fault/index.ts";
import type { CartValue } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";

const EVENTS_PER_TICK = 1000;

export interface ListenerDef {
  readonly topic: string;
  readonly run: CartValue;
}

/** How the background reaches the foreground. */
export class Bus {
  private readonly waiting: { topic: string; payload: CartValue }[] = [];

  constructor(private readonly deck: Deck) {}

  emit(topic: string, payload: CartValue): void {
    if (this.waiting.length >= EVENTS_PER_TICK) {
      throw new DeckFault("more than 1,000 events in one tick; does a listener emit its own topic?");
    }
    this.waiting.push({ topic, payload });
  }

  /** Delivered events stay in the list until the end, where they count against the tick's limit. */
  deliver(): void {
    const { deck, waiting } = this;
    if (waiting.length === 0) return;
    for (const { topic, payload } of waiting) {
      deck.note("event", topic, payload === null ? "" : deck.cart.glimpse(payload));
      for (const listener of deck.defs.listener.values()) {
        deck.cart.charge(1);
        if (listener.topic === topic) deck.handle(listener.run, [payload], null);
      }
      const { top } = deck.router;
      deck.handle(top.def.onEvent, [deck.cart.symbol(topic), payload], top);
    }
    waiting.length = 0;
  }
}
