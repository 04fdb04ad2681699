import { fromText, toText } from "@amberdeck/runtime/text";
import {
  BudgetError,
  MAX_NESTING,
  type Machine,
  Pair,
  Procedure,
  preview,
  Sym,
  type Value,
} from "../../language/index.ts";
import { eachNode, type ListNode, type Node, nameOf, writtenAs } from "../syntax/node.ts";
import { toValue } from "./sandbox.ts";

/** A node of an expansion takes this many steps of its budget. */
const NODE_STEPS = 40;

type Placing = { -readonly [K in "source" | "start" | "end" | "origin" | "madeBy"]: Node[K] };

function placingOf(node: Node): Placing {
  return { source: node.source, start: node.start, end: node.end, origin: writtenAs(node), madeBy: node.madeBy };
}

/** What is known of the symbols that a macro's own code holds. */
export interface Template {
  /** Those that it puts into its expansions, by name. */
  readonly written: ReadonlyMap<string, Node>;
  /** Those that it may compare its arguments with. */
  readonly compared: ReadonlySet<string>;
}

/** One expansion of one call. It keeps track of the call's own nodes, so that each is found again in the result. */
class Expansion {
  private readonly lists = new Map<Pair, Node>();
  /** The node that each pair of the call holds. */
  private readonly cells = new Map<Pair, Node>();
  private readonly standIns = new Map<Sym, Node>();
  /** The call's atoms that have not turned up in their own pairs. */
  private readonly unplaced = new Map<Node, Value>();
  /** Atoms in pairs that the macro made. Each is an argument or is the macro's own. */
  private readonly loose: [Placing, Value][] = [];
  private readonly heads = new Set<Node>();
  private readonly made: Placing;

  constructor(
    private readonly machine: Machine,
    private readonly call: ListNode,
    private readonly template: Template | undefined,
  ) {
    const [head] = call.items;
    this.made = { ...placingOf(head), origin: undefined, madeBy: head.madeBy ?? nameOf(head) };
    eachNode(call, (node) => node.kind === "list" && this.heads.add(node.items[0]));
  }

  expand(name: string): Node {
    const { machine, call } = this;
    const form = toValue(machine, call, (node, value) => this.note(node, value)) as Pair;
    this.unplaced.delete(call.items[0]);
    form.car = machine.intern(fromText(name));
    const result = this.node(machine.call(machine.builtin("macroexpand-1"), [form]), undefined, 0);
    const candidates = new Map<Value, Node[]>();
    for (const [node, value] of this.unplaced) {
      if (!candidates.get(value)?.push(node)) candidates.set(value, [node]);
    }
    const turns = new Map<Value, number>();
    for (const [placing, value] of this.loose) {
      const nodes = candidates.get(value);
      const turn = turns.get(value) ?? 0;
      turns.set(value, turn + 1);
      const own = value instanceof Sym ? this.template?.written.get(toText(value.name)) : undefined;
      if (nodes) Object.assign(placing, placingOf(nodes[turn % nodes.length]));
      else placing.origin = own && writtenAs(own);
    }
    return result;
  }

  private note(node: Node, value: Value): Value {
    if (node.kind === "list" && value instanceof Pair) {
      this.lists.set(value, node);
      let cell: Value = value;
      for (const item of node.items) {
        this.cells.set(cell as Pair, item);
        cell = (cell as Pair).cdr;
      }
      return value;
    }
    const name = nameOf(node) ?? "";
    // An argument that is spelt like a symbol of the template gets a symbol of its own, to tell the two apart.
    if (this.template?.written.has(name) && !this.template.compared.has(name) && !this.heads.has(node)) {
      const standIn = new Sym((value as Sym).name);
      this.standIns.set(standIn, node);
      return standIn;
    }
    this.unplaced.set(node, value);
    return value;
  }

  private node(value: Value, held: Node | undefined, depth: number): Node {
    this.machine.charge(NODE_STEPS);
    if (value instanceof Pair) return this.list(value, depth);
    const known = (value instanceof Sym && this.standIns.get(value)) || held;
    const { source, start, end, origin, madeBy } = known ? placingOf(known) : this.made;
    const atom = this.atom(value);
    // Spreading two objects into one was most of the cost of a large expansion.
    const node = { kind: atom.kind, source, start, end, value: atom.value, origin, madeBy } as Node & Placing;
    if (known) this.unplaced.delete(known);
    else this.loose.push([node, value]);
    return node;
  }

  private atom(value: Value): { kind: Node["kind"]; value: string | number | null } {
    if (value === null) return { kind: "nil", value };
    if (typeof value === "number") return { kind: "number", value };
    if (typeof value === "string") return { kind: "string", value: toText(value) };
    if (value instanceof Sym) return { kind: "symbol", value: toText(value.name) };
    const isNamed = value instanceof Procedure && this.machine.getGlobal(fromText(value.name)) === value;
    return isNamed ? { kind: "symbol", value: value.name } : { kind: "object", value: preview(value) };
  }

  private list(first: Pair, depth: number): ListNode {
    if (depth >= MAX_NESTING) throw new BudgetError(`nested more than ${MAX_NESTING} deep`);
    const items: Node[] = [];
    let rest: Value = first;
    for (; rest instanceof Pair; rest = rest.cdr) items.push(this.node(rest.car, this.cells.get(rest), depth + 1));
    const tail = rest === null ? undefined : this.node(rest, undefined, depth + 1);
    const known = this.lists.get(first);
    const { source, start, end, origin, madeBy } = known ? placingOf(known) : this.made;
    const { marked, tail: written, items: before = [] } = known?.kind === "list" ? known : {};
    // The reader makes one list of `(a . ,b)`, but it is the dot that tells of the mistake.
    const dotted = written?.kind === "list" && written.marked && { ...written, items: items.splice(before.length) };
    return { kind: "list", source, start, end, items: items.slice(), tail: dotted || tail, marked, origin, madeBy };
  }
}

/** Expands a call once. Nodes that came from the call keep their places, and the others get that of its head. */
export function expandCall(machine: Machine, call: ListNode, name: string, template?: Template): Node {
  return new Expansion(machine, call, template).expand(name);
}
