import type { MountedCart, ScenarioDef } from "@amberdeck/runtime";
import { toText } from "@amberdeck/runtime/text";
import { plainNumber } from "./data.ts";
import { type Clause, clause, defForm, p, part } from "./declare/index.ts";
import { outOfRange } from "./designer.ts";

export const MOST_SEEDS = 10_000;
/** A cart's numbers are 32-bit floats, so a larger seed would be read as its neighbour. */
export const LARGEST_SEED = 2 ** 24 - 1;

const surface = clause({
  name: "surface",
  parts: [part.quoted(p.symbol("name", "surface")), part.optionalLazy("args")],
  doc: "The surface to push in place of `cart-init`. Its arguments are evaluated each time that it starts.",
});
const mission = clause({
  name: "mission",
  parts: [part.quoted(p.symbol("name", "mission")), part.optionalLazy("args")],
  doc: "The mission to start in place of `cart-init`. Its arguments are evaluated each time that it starts.",
});
const set = clause({
  name: "set",
  parts: [part.quoted(p.symbol("tunable", "tunable")), part.value(p.number("value"))],
  repeats: true,
  doc: "A tunable's value in this scenario. A slider, `--set` or a sweep can still move it.",
});
const seeds = clause({
  name: "seeds",
  parts: [part.value(p.rest(p.integer("seed", -LARGEST_SEED, LARGEST_SEED)))],
  doc: "The seeds that a playtest plays, in order. A single run takes the first.",
});
const about = clause({ name: "about", parts: [part.value(p.string("text"))], doc: "What it is for, in a few words." });

function readStart(form: Pick<Clause, "one">): ScenarioDef["start"] {
  const [ofSurface, ofMission] = [form.one(surface), form.one(mission)];
  if (ofSurface && ofMission) throw ofMission.error("a scenario starts a surface or a mission, but not both");
  const given = ofSurface ?? ofMission;
  if (!given) return null;
  const site = Object.freeze({ span: given.span, trace: [] });
  return { kind: ofSurface ? "surface" : "mission", name: given.args[0], args: given.args[1], site };
}

function readSeeds(given: Clause<typeof seeds.parts> | undefined): readonly number[] {
  if (!given) return [];
  const [list] = given.args;
  if (list.length === 0 || list.length > MOST_SEEDS) throw given.error("seeds takes from 1 to 10,000 numbers");
  const seen = new Set<number>();
  for (const seed of list) {
    if (seen.has(seed)) throw given.error(`the seed ${seed} is given twice`);
    seen.add(seed);
  }
  return Object.freeze(list);
}

function checkSettings(cart: MountedCart, settings: readonly Clause<typeof set.parts>[]): void {
  const seen = new Set<unknown>();
  for (const setting of settings) {
    const [name, value] = setting.args;
    const { def } = setting.blame(() => cart.tunableNamed(name));
    const problem = seen.has(def) ? `${toText(name)} is set twice` : outOfRange(def, value);
    if (problem) throw setting.error(problem);
    seen.add(def);
  }
}

export const defscenario = defForm({
  name: "defscenario",
  defines: "scenario",
  parts: [],
  clauses: [about, surface, mission, set, seeds],
  doc: "Names a start, for the IDE's picker and for `--scenario`. With no surface or mission, it starts with `cart-init`. It takes no room on the deck.",
  example: {
    code: `(deftunable guards 2 (range 0 9))
(defsurface vault mode)
(defscenario crowded
  (about "The vault on a busy night")
  (surface vault '((floor . 3)))
  (set guards 7)
  (seeds 4 19 23))`,
  },
  define({ cart }, form) {
    const [name] = form.args;
    const settings = form.all(set);
    cart.defs.scenario.set(
      name,
      Object.freeze({
        name,
        about: form.one(about)?.args[0] ?? "",
        start: readStart(form),
        tunables: settings.map(({ args: [tunable, value] }) => [tunable, plainNumber(value)] as const),
        seeds: readSeeds(form.one(seeds)),
      }),
    );
    return () => {
      for (const each of form.all(surface)) each.blame(() => cart.surfaceNamed(each.args[0]));
      for (const each of form.all(mission)) each.blame(() => cart.defs.mission.get(each.args[0]));
      checkSettings(cart, settings);
    };
  },
  remove: ({ cart }, name) => cart.defs.scenario.delete(name),
});
