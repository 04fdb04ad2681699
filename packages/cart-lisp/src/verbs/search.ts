import { clause, defForm, part } from "./declare/index.ts";

const score = clause({
  name: "score",
  parts: [part.body()],
  doc: "Gives a number that says how well the game stands before its outcome is known. Higher is better.",
});
const moves = clause({
  name: "moves",
  parts: [part.body()],
  doc: "Gives the whole moves to try in place of single presses. Each is a key, or a list of keys, replay actions and `(wait TICKS)`.",
});
const guess = clause({
  name: "guess",
  parts: [part.body()],
  doc: "Changes what the player cannot see to something that it might be. `planner` runs it before it looks ahead.",
});

export const defsearch = defForm({
  name: "defsearch",
  defines: "search",
  about: "surface",
  parts: [],
  clauses: [score, moves, guess],
  doc: "Helps `planner`, `seer` and `explore` to play one of this cart's surfaces. Each clause may be left out, and none of them runs in the game itself.",
  example: {
    code: `(let prize 0)
(defsurface doors mode
  (on-enter (args) (set prize (rand-int 2)))
  (command CAR "OPEN" (notify (if (= prize 0) "GOLD" "DUST"))))
(defsearch doors
  (moves '((CAR)))
  (guess (set prize (rand-int 2))))`,
  },
  define({ cart }, form) {
    const [name] = form.args;
    const [scoreFn, movesFn, guessFn] = [score, moves, guess].map((each) => form.one(each)?.args[0] ?? null);
    cart.defs.search.set(name, Object.freeze({ score: scoreFn, moves: movesFn, guess: guessFn }));
    return () => {
      if (name !== "root") cart.defs.surface.get(name);
    };
  },
  remove: ({ cart }, name) => cart.defs.search.delete(name),
});
