import { Chassis, Deck, Run } from "@amberdeck/runtime";
import { fromText } from "@amberdeck/runtime/text";
import { LispError, listOf, type Machine, Processor, type Value } from "../../language/index.ts";
import { type CartContext, makeContext } from "../../verbs/index.ts";
import type { Node } from "../syntax/node.ts";

const LIMITS = { steps: 2_000_000, memory: 16 * 1024 * 1024 };
/** For all the runs that share a tally. */
const MOST_STEPS = 20_000_000;
/** What a run costs beside its own steps. */
const RUN_STEPS = 100;

function hiddenMachine(): Machine {
  const processor = new Processor(() => deck, LIMITS);
  const names = { name: "", prefix: "", key: "" } as const;
  const deck: Deck = new Deck(new Chassis(processor.history), new Run(), names, (cart) =>
    makeContext(cart, processor, () => {}),
  );
  const { machine } = deck.main.tier as CartContext;
  machine.program.stayLoading();
  return machine;
}

/** A machine with a deck that nobody sees, for running small pieces of a cart: a macro, or one definition. */
export class Sandbox {
  private machine: Machine | undefined;

  /** The sandboxes of all the carts on a deck share one tally, so that more carts get no more time. */
  constructor(private readonly tally: { steps: number } = { steps: 0 }) {}

  get isSpent(): boolean {
    return this.tally.steps > MOST_STEPS;
  }

  charge(steps: number): void {
    this.tally.steps += steps;
  }

  /** Runs something on a fresh budget. A Lisp error is a result. */
  run<T>(work: (machine: Machine) => T): T | LispError {
    this.machine ??= hiddenMachine();
    const { machine } = this;
    machine.startBudget();
    try {
      return work(machine);
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      if (!error.catchable) this.charge(LIMITS.steps);
      return error;
    } finally {
      this.charge(RUN_STEPS + machine.steps.used);
    }
  }
}

/** The value that the reader would give for a node. `note` hears of each, and may put another in its place. */
export function toValue(machine: Machine, node: Node, note?: (node: Node, value: Value) => Value): Value {
  let value: Value;
  if (node.kind === "list") {
    const items = node.items.map((item) => toValue(machine, item, note));
    value = listOf(items, node.tail ? toValue(machine, node.tail, note) : null);
  } else if (node.kind === "symbol") value = machine.intern(fromText(node.value));
  else value = typeof node.value === "string" ? fromText(node.value) : node.value;
  return note ? note(node, value) : value;
}
