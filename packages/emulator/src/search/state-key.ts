import { Closure } from "@amberdeck/cart-lisp/language";
import type { MountedCart } from "@amberdeck/runtime";
import { type DeckState, lastOutcome } from "@amberdeck/runtime/state";
import { toText } from "@amberdeck/runtime/text";
import type { Session } from "../session/index.ts";
import { contextOf } from "../session/run-state.ts";
import { constantKey, GraphHash } from "./graph-hash.ts";
import { isCartGlobal } from "./insides.ts";
import { heldKeys, ticksUntilReady } from "./moves.ts";

/** Only a cache. */
const handlersByDefinition = new WeakMap<object, Closure[]>();

/** The functions in a definition, which may keep variables of their own that no global reaches. */
function handlersIn(definition: object): Closure[] {
  const within = (part: unknown): Closure[] => {
    if (part instanceof Closure) return [part];
    const isPlain = Array.isArray(part) || (part instanceof Object && part.constructor === Object);
    return isPlain ? Object.values(part).flatMap(within) : [];
  };
  const handlers = handlersByDefinition.get(definition) ?? within(definition);
  handlersByDefinition.set(definition, handlers);
  return handlers;
}

/** What a cart can read of deck state, which leaves out all but the last outcome of each schema. */
function readablePartsOf(state: DeckState): string {
  const carts = state.carts.map(({ key, saved, schemas }) => [
    key,
    saved,
    schemas.map((schema) => lastOutcome(state, key, schema)),
  ]);
  // As text, so that it does not matter what its parts share.
  return JSON.stringify([state.handle, state.credits, state.reputation, carts]);
}

function addCart(hash: GraphHash, cart: MountedCart): void {
  const { machine, dice } = contextOf(cart);
  const { surface, schema, mission, task, listener, map } = cart.defs;
  const { run, progress } = cart.missions;
  for (const symbol of machine.symbols.all) if (isCartGlobal(machine, symbol)) hash.add(symbol, symbol.value);
  for (const registry of [surface, schema, mission, task, listener])
    for (const definition of registry.values()) hash.add(handlersIn(definition));
  hash.add(dice.game.save(), machine.records.properties, machine.records.features, [...map.values()]);
  if (!run) return;
  const outcomes = run.def.phases.map(
    (phase) => run.played.findLast(({ name, outcome }) => name === toText(phase.name) && outcome !== null)?.outcome,
  );
  hash.add(run.def.name, run.result, run.phase?.name, run.args, run.continuation);
  hash.add(JSON.stringify([outcomes, progress.states, progress.escrow]));
}

/**
 * A hash of all that decides how the game goes on: the carts' data, code and dice, the surfaces, timers, events, goals,
 * maps, held controls and deck state. The picture, the sound, the clock and the cursor are left out, so two states with
 * one key play alike until the cart reads the time or the trackpoint. Ask between moves, when no press is waiting.
 */
export function stateKey(session: Session): number {
  const { clock, router, scheduler, bus, carts } = session.deck;
  const { deckState } = session;
  const hash = new GraphHash(clock);
  for (const cart of carts) addCart(hash, cart);
  for (const { cart, def, pusher, continuation, view } of router.stack)
    hash.add(cart.fullName(def.name), pusher.names.prefix, continuation.kind === "phase" || continuation.fn, view.hits);
  for (const job of scheduler.pending()) {
    if (job.kind === "task") hash.add(job.due - clock, job.cart.fullName(job.name), job.period);
    else hash.add(job.due - clock, hash.jobNumber(job), job.fn, job.owner?.def.name);
  }
  for (const { sender, topic, payload } of bus.pending) hash.add(sender.fullName(topic), payload);
  hash.add(
    constantKey(deckState, () => readablePartsOf(deckState)),
    router.hasLeftRoot && router.root.view.isEmpty,
    ticksUntilReady(session),
    session.top.kind === "experience" && heldKeys(session),
  );
  return hash.key;
}
