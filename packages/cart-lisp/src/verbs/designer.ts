import { legalKeys, type TunableDef } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { ascii, toText } from "@amberdeck/runtime/text";
import { plainNumber } from "./data.ts";
import { clause, defForm, p, part, verb } from "./declare/index.ts";

const MOST_METRICS = 256;
const VISITS_PER_TICK = 4096;
const MAP_SEARCH_STEPS = 4;

/** Why a tunable cannot take `value`, if it cannot. */
export function outOfRange({ name, low, high }: TunableDef, value: number): string | undefined {
  const rounded = Math.fround(value);
  if (rounded >= Math.fround(low) && rounded <= Math.fround(high)) return undefined;
  return `${toText(name)} must be from ${low} to ${high}, not ${plainNumber(value)}`;
}

/** A slider's step when the cart gives none: 1 between whole numbers, and otherwise about a hundredth of the range. */
function naturalStep(numbers: readonly number[], span: number): number {
  if (span > 1 && numbers.every(Number.isInteger)) return 1;
  return span === 0 ? 1 : Number(`1e${Number(span.toExponential().split("e")[1]) - 2}`);
}

const range = clause({
  name: "range",
  parts: [part.value(p.number("lo")), part.value(p.number("hi")), part.value(p.optional(p.number("step"), null))],
  doc: "The values that it may take, and the slider's step.",
});

export const DESIGNER_VERBS = [
  defForm({
    name: "deftunable",
    defines: "tunable",
    parts: [part.value(p.number("default")), part.clause(range), part.value(p.optional(p.string("doc"), ""))],
    doc: "Defines a global number that the IDE shows as a slider, and that `--set`, replays and sweeps override.",
    example: { code: `(deftunable speed 4 (range 1 12) "Pixels a tick")\n(* speed 20)`, gives: "80" },
    define({ deck: { run }, cart, machine }, { args: [name, given, bounds, doc] }) {
      const [initial, low, high] = [given, bounds.args[0], bounds.args[1]].map(plainNumber);
      const step = plainNumber(bounds.args[2] ?? naturalStep([initial, low, high], high - low));
      if (low > high) throw bounds.error(`the range runs backwards, from ${low} to ${high}`);
      if (step <= 0) throw bounds.error(`the step must be more than 0, not ${step}`);
      const def = Object.freeze({ name, initial, low, high, step, doc });
      const problem = outOfRange(def, initial);
      if (problem) throw new DeckFault(`the default of ${problem}`);
      // Editing the default is the later word, so it takes the place of an override.
      if ((cart.defs.tunable.find(name)?.initial ?? initial) !== initial) run.tunables.delete(cart.fullName(name));
      const override = run.tunables.get(cart.fullName(name)) ?? run.presets.get(cart.fullName(name)) ?? initial;
      // When a reload lets an older definition stand again, it has settled the global already.
      if (machine.program.running) machine.setGlobal(name, Math.fround(outOfRange(def, override) ? initial : override));
      cart.defs.tunable.set(name, def);
    },
    remove({ deck, cart }, name) {
      cart.defs.tunable.delete(name);
      deck.run.tunables.delete(cart.fullName(name));
    },
  }),
  verb({
    name: "metric",
    params: [p.symbol("name"), p.number("number")],
    where: "play",
    doc: "Reports a figure for this game, to the run report and the playtest lab. The last value stands.",
    example: { code: "(metric 'longest-combo 4)" },
    run({ deck: { metrics, router }, cart }, given, value) {
      const name = cart.fullName(given);
      if (metrics.size >= MOST_METRICS && !metrics.has(name))
        throw new DeckFault(`a cart and the carts that it uses may have ${MOST_METRICS} metrics in all`);
      metrics.set(name, Object.freeze({ value, closings: router.closings }));
    },
  }),
  verb({
    name: "mark",
    params: [p.symbol("name"), p.point()],
    where: "play",
    steps: 5,
    doc: "Counts a visit to a point, for the playtest lab's heat maps. With a scene bound, the point is on its map.",
    example: { code: "(mark 'crash 512 300)" },
    run({ deck, machine, cart: marker }, name, { x, y }) {
      const { visits } = deck.chassis.effects;
      const { cart, def, view } = deck.router.top;
      if (visits.length >= VISITS_PER_TICK) throw new DeckFault("more than 4,096 marks in one tick");
      const maps = view.scene ? [...cart.defs.map.names()] : [];
      machine.charge(maps.length * MAP_SEARCH_STEPS + name.length);
      const scene = maps.find((each) => cart.defs.map.find(each) === view.scene);
      const map = scene === undefined ? null : cart.shownName(scene);
      visits.push({
        name: marker.shownName(name),
        x: Math.floor(x),
        y: Math.floor(y),
        surface: cart.shownName(def.name),
        map,
      });
    },
  }),
  defForm({
    name: "defbot",
    defines: "bot",
    parts: [part.handler("surface")],
    doc: "Defines a player. It is called with the top surface's name before each tick that takes input, and gives a key to tap, a list of replay actions, or nil to wait. It has its own random stream and budget. What it writes is its own: it sees that at its next turn, and the game never does. A string at the start of its body says how it plays, and the lab shows that.",
    example: { code: `(defbot eager (surface)\n  "Presses the first key that does something."\n  (car (legal-keys)))` },
    define({ cart }, { args: [name, run] }) {
      cart.defs.bot.set(name, { run });
    },
    remove: ({ cart }, name) => cart.defs.bot.delete(name),
  }),
  verb({
    name: "legal-keys",
    params: [],
    where: "anywhere",
    steps: 10,
    doc: "The keys of the top surface's enabled commands, or of its controls.",
    example: { code: "(legal-keys)", gives: "nil" },
    run({ deck, cart, machine }) {
      const { top } = deck.router;
      machine.charge(top.def.controls.length);
      // Labels are code, and looking at another cart's must change nothing of that cart's.
      const keys = top.cart === cart ? legalKeys(deck) : deck.tentatively(() => legalKeys(deck));
      return machine.list(keys.map((key) => machine.intern(ascii(key))));
    },
  }),
];
