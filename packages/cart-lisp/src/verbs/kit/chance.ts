import { p, verb } from "../declare/index.ts";

export const CHANCE_VERBS = [
  verb({
    name: "shuffle",
    params: [p.list("xs")],
    where: "anywhere",
    doc: "Gives a new list of the same items in a random order.",
    example: { code: "(sort (shuffle '(1 2 3)) <)", gives: "(1 2 3)" },
    run({ machine }, items) {
      machine.charge(items.length);
      for (let i = items.length - 1; i > 0; i--) {
        const j = machine.random.below(i + 1);
        [items[i], items[j]] = [items[j], items[i]];
      }
      return machine.list(items);
    },
  }),
  verb({
    name: "pick",
    params: [p.list("xs")],
    where: "anywhere",
    doc: "Gives one item of a list at random, or nil if it is empty.",
    example: { code: "(symbol? (pick '(north south east west)))", gives: "t" },
    run: ({ machine }, items) => (items.length === 0 ? null : items[machine.random.below(items.length)]),
  }),
];
