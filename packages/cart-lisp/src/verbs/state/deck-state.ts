import { commitCheckpoint } from "@amberdeck/runtime";
import { cartState, lastOutcome, SAVED_BYTES, savedBytes, withPayment, withSavedValue } from "@amberdeck/runtime/state";
import { fromText, toText } from "../../language/index.ts";
import { DataCopier, fromData } from "../data.ts";
import { p, verb } from "../declare/index.ts";
import { defoutcome, outcomeOf } from "./outcomes.ts";

const schema = p.named("schema", "schema", ({ cart }, name) => cart.defs.schema.get(name));

export const DECK_STATE_VERBS = [
  defoutcome,
  verb({
    name: "commit-outcome",
    params: [schema, p.rest(p.any("field value"))],
    where: "routing",
    steps: 50,
    doc: "Makes a checkpoint: checks the fields as `resolve` does and runs the schema's `commit` at once, but the surface plays on. It may be any of this cart's schemas.",
    example: {
      code: `(defoutcome progress
  (field level int)
  (commit (o) (save-value 'level (get 'level o))))
(commit-outcome 'progress 'level 3)
(saved-value 'level)`,
      gives: "3",
    },
    run(cx, def, fields) {
      commitCheckpoint(cx.cart, outcomeOf(cx, def, fields));
    },
  }),
  verb({
    name: "add-credits",
    params: [p.integer("amount")],
    where: "commit",
    steps: 10,
    doc: "Adds to the operator's credits, or takes from them. They stop at the ends of a signed 32-bit number.",
    example: { code: "(add-credits 300)\n(deck-credits)", gives: "300" },
    run({ deck }, credits) {
      deck.run.state = withPayment(deck.run.state, { credits, reputation: 0 });
    },
  }),
  verb({
    name: "add-reputation",
    params: [p.integer("amount")],
    where: "commit",
    steps: 10,
    doc: "Adds to the operator's reputation, or takes from it. It stops at 0 and at 65535.",
    example: { code: "(add-reputation -5)\n(deck-reputation)", gives: "0" },
    run({ deck }, reputation) {
      deck.run.state = withPayment(deck.run.state, { credits: 0, reputation });
    },
  }),
  verb({
    name: "save-value",
    params: [p.symbol("key"), p.any("data")],
    where: "commit",
    steps: 50,
    doc: "Keeps a copy of `data` for this cart: finite numbers, strings, symbols and pairs of them, up to 64 KB for all keys.",
    example: { code: "(save-value 'best '(3 \"ANA\"))\n(saved-value 'best)", gives: '(3 "ANA")' },
    run({ deck, cart, machine }, key, value) {
      const data = new DataCopier(SAVED_BYTES, "a cart's saved values", machine).copy(value);
      const state = withSavedValue(deck.run.state, cart.names.key, toText(key), data);
      machine.charge(savedBytes(cartState(state, cart.names.key).saved));
      deck.run.state = state;
    },
  }),
  verb({
    name: "saved-value",
    params: [p.symbol("key"), p.optional(p.any("default"), null)],
    where: "anywhere",
    steps: 5,
    doc: "A copy of what this cart saved under `key`, or else `default`.",
    example: { code: "(saved-value 'best 99)", gives: "99" },
    run({ deck, cart, machine }, key, fallback) {
      const { saved } = cartState(deck.run.state, cart.names.key);
      const text = toText(key);
      machine.charge(saved.length);
      const found = saved.find((each) => each.key === text);
      return found ? fromData(machine, found.value) : fallback;
    },
  }),
  verb({
    name: "last-outcome",
    params: [schema],
    where: "anywhere",
    steps: 20,
    doc: "This cart's last outcome of a schema, from any run, or nil. One that no longer fits the schema is not given.",
    example: { code: "(defoutcome lap (field time number))\n(last-outcome 'lap)", gives: "nil" },
    run({ deck, cart, machine }, { schema }) {
      machine.charge(schema.fields.length * schema.fields.length);
      return fromData(machine, lastOutcome(deck.run.state, cart.names.key, schema));
    },
  }),
  verb({
    name: "deck-handle",
    params: [],
    where: "anywhere",
    doc: "The operator's handle.",
    example: { code: "(deck-handle)", gives: '"OPERATOR"' },
    run: ({ deck }) => fromText(deck.run.state.handle),
  }),
  verb({
    name: "deck-credits",
    params: [],
    where: "anywhere",
    doc: "The operator's credits.",
    example: { code: "(deck-credits)", gives: "0" },
    run: ({ deck }) => deck.run.state.credits,
  }),
  verb({
    name: "deck-reputation",
    params: [],
    where: "anywhere",
    doc: "The operator's reputation.",
    example: { code: "(deck-reputation)", gives: "0" },
    run: ({ deck }) => deck.run.state.reputation,
  }),
];
