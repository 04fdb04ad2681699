import type { GoalDef, PhaseDef } from "@amberdeck/runtime";
import { DeckFault, didYouMeanName } from "@amberdeck/runtime/fault";
import { type ByteString, toText } from "@amberdeck/runtime/text";
import { type Clause, clause, defForm, p, part } from "../declare/index.ts";

const MOST_PARTS = 64;

const latent = clause({
  name: "latent",
  parts: [],
  doc: "The goal is hidden, and cannot be completed, until `goal-reveal`.",
});
const requires = clause({
  name: "requires",
  parts: [part.quoted(p.rest(p.symbol("goal", "goal")))],
  repeats: true,
  doc: "The goal cannot be completed before these are done.",
});
const hold = clause({
  name: "hold",
  parts: [part.lazy("test"), part.quoted(p.rest(p.symbol("phase", "phase")))],
  doc: "The test must stay true through these phases, or through all if none is named. A goal that held to the end is done.",
});
const reward = clause({
  name: "reward",
  parts: [
    part.quoted(p.choice("currency", ["credits", "reputation"])),
    part.lazy("amount", p.integer("a reward's amount")),
    part.quoted(p.optional(p.choice("when", ["on-complete"]), null)),
  ],
  repeats: true,
  doc: "Evaluated when the goal is done. It waits in escrow for the mission's success, unless it is marked `on-complete`.",
});
const goal = clause({
  name: "goal",
  parts: [
    part.quoted(p.symbol("name")),
    part.quoted(p.choice("role", ["primary", "optional"])),
    part.value(p.string("text")),
  ],
  clauses: [latent, requires, hold, reward],
  repeats: true,
  doc: "Something to achieve. The mission succeeds if it ends with every primary goal done, and fails at once if one fails.",
});

const args = clause({
  name: "args",
  parts: [part.lazy("value")],
  doc: "Evaluated when the phase begins, for its surface's `on-enter`.",
});
const gate = clause({
  name: "gate",
  parts: [part.handler("outcome")],
  doc: "Gives nil to fail the mission, a phase's name to go there, `done` to end, or anything else to go on.",
});
const phase = clause({
  name: "phase",
  parts: [part.quoted(p.symbol("name")), part.quoted(p.symbol("surface", "surface"))],
  clauses: [args, gate],
  repeats: true,
  doc: "One surface of the run. Phases follow in the order written; one that is cancelled fails the mission.",
});
const title = clause({ name: "title", parts: [part.value(p.string("text"))], doc: "The mission's name for people." });

function namesOf(clauses: readonly Clause<typeof goal.parts | typeof phase.parts>[]): ByteString[] {
  const names = clauses.map(({ args }) => args[0]);
  clauses.forEach((each, i) => {
    if (i >= MOST_PARTS) throw each.error(`a mission may have ${MOST_PARTS} ${each.def.name}s`);
    if (names.indexOf(names[i]) < i) throw each.error(`the ${each.def.name} ${toText(names[i])} is given twice`);
  });
  return names;
}

function known(
  where: Pick<Clause, "error">,
  noun: string,
  used: readonly ByteString[],
  names: readonly ByteString[],
): ByteString[] {
  const stranger = used.find((name) => !names.includes(name));
  if (stranger !== undefined)
    throw where.error(`this mission has no ${noun} ${toText(stranger)}${didYouMeanName(stranger, names)}`);
  return [...new Set(used)];
}

function readGoal(
  each: Clause<typeof goal.parts>,
  goals: readonly ByteString[],
  phases: readonly ByteString[],
): GoalDef {
  const [name, role, text] = each.args;
  const held = each.one(hold);
  return {
    name,
    role,
    text,
    latent: each.one(latent) !== undefined,
    requires: Object.freeze(
      known(
        each,
        "goal",
        each.all(requires).flatMap(({ args }) => args[0]),
        goals,
      ),
    ),
    hold: held ? { test: held.args[0], phases: Object.freeze(known(held, "phase", held.args[1], phases)) } : null,
    rewards: each
      .all(reward)
      .map(({ args: [currency, amount, when] }) => ({ currency, amount, onComplete: when !== null })),
  };
}

function readPhase(each: Clause<typeof phase.parts>): PhaseDef {
  const [name, surface] = each.args;
  const site = Object.freeze({ span: each.span, trace: [] });
  return { name, surface, args: each.one(args)?.args[0] ?? null, gate: each.one(gate)?.args[0] ?? null, site };
}

export const defmission = defForm({
  name: "defmission",
  defines: "mission",
  parts: [],
  clauses: [title, goal, phase],
  doc: "Defines a run: a chain of surfaces, with goals whose rewards the engine pays.",
  example: {
    code: `(defsurface safe mode
  (command EVAL "OPEN" (goal-complete 'open) (resolve)))
(defmission job
  (goal open primary "Open the safe" (reward credits 300))
  (goal quick optional "Within a minute" (hold (< (ticks) 1200)) (reward reputation 2))
  (phase inside safe))`,
  },
  define({ cart }, form) {
    const [name] = form.args;
    const phases = form.all(phase);
    const [goalNames, phaseNames] = [namesOf(form.all(goal)), namesOf(phases)];
    if (phases.length === 0) throw new DeckFault("a mission needs at least one phase");
    cart.defs.mission.set(
      name,
      Object.freeze({
        name,
        title: form.one(title)?.args[0] ?? name,
        goals: form.all(goal).map((each) => readGoal(each, goalNames, phaseNames)),
        phases: phases.map(readPhase),
      }),
    );
    return () => {
      for (const each of phases) each.blame(() => cart.surfaceNamed(each.args[1]));
    };
  },
  remove: ({ cart }, name) => cart.defs.mission.delete(name),
});
