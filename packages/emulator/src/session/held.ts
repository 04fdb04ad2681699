import type { Value } from "@amberdeck/cart-lisp/language";
import type { Deck, MountedCart } from "@amberdeck/runtime";

/** The values that the deck keeps for a cart between ticks, apart from its definitions. */
export function heldFor({ router, scheduler }: Deck, cart: MountedCart): Value[] {
  const continuations = router.stack.flatMap(({ pusher, continuation }) =>
    pusher === cart && continuation.kind === "cart" ? [continuation.fn] : [],
  );
  const timers = scheduler.pending().flatMap((job) => (job.kind === "timer" && job.cart === cart ? [job.fn] : []));
  const { run } = cart.missions;
  return [...continuations, ...timers, ...(run ? [run.args, run.continuation] : [])] as Value[];
}
