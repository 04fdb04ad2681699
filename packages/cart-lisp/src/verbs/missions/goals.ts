import { ascii, type ByteString, toText } from "@amberdeck/runtime/text";
import type { Value } from "../../language/index.ts";
import { fromData, record } from "../data.ts";
import { type Param, p, type Verb, verb } from "../declare/index.ts";
import { defmission } from "./form.ts";

const JOB = `(defsurface safe mode)
(defmission job
  (goal loot optional "Take the loot")
  (goal stash optional "Find the stash" (latent))
  (phase inside safe))
(start-mission 'job '((vault . 7)))`;

function partOfMission(kind: "goal" | "phase"): Param<ByteString> {
  return p.named(kind, kind, ({ cart }, name) => {
    cart.missions.checkName(kind, name);
    return name;
  });
}

function goalVerb(action: "complete" | "fail" | "reveal", doc: string, goal: string, gives: string): Verb {
  return verb({
    name: `goal-${action}`,
    params: [partOfMission("goal")],
    where: "play",
    doc: `${doc} With no mission running it does nothing, so a surface can be played alone.`,
    example: { code: `${JOB}\n(goal-${action} '${goal})\n(goal-state '${goal})`, gives },
    run: ({ cart }, name) => cart.missions[action](name),
  });
}

export const MISSION_VERBS = [
  defmission,
  verb({
    name: "start-mission",
    params: [
      p.named("mission", "mission", ({ cart }, name) => cart.defs.mission.get(name)),
      p.optional(p.any("args"), null),
      p.optional(p.callback("then"), null),
    ],
    where: "routing",
    steps: 100,
    doc: "Pushes a mission's first phase. When the mission ends, `then` gets `success` or `failure`. Only one runs at a time.",
    example: { code: JOB },
    run: ({ cart }, def, args, then) => cart.missions.start(def, args, then),
  }),
  verb({
    name: "mission-args",
    params: [],
    where: "anywhere",
    doc: "The `args` of the running mission, or of the last one.",
    example: { code: `${JOB}\n(get 'vault (mission-args))`, gives: "7" },
    run: ({ cart }) => (cart.missions.run?.args ?? null) as Value,
  }),
  goalVerb(
    "complete",
    "Marks an open goal done and earns its rewards, if the goals it requires are done.",
    "loot",
    "done",
  ),
  goalVerb(
    "fail",
    "Marks a goal failed. A primary one ends the mission when the running handler returns.",
    "loot",
    "failed",
  ),
  goalVerb("reveal", "Opens a latent goal.", "stash", "open"),
  verb({
    name: "goal-state",
    params: [partOfMission("goal")],
    where: "anywhere",
    doc: "`latent`, `open`, `done` or `failed`, in the running mission or else the last one; nil before the first.",
    example: { code: `${JOB}\n(goal-state 'stash)`, gives: "latent" },
    run({ cart: { missions }, machine }, name) {
      const state = missions.progress.states[missions.indexOf(name)];
      return state === undefined ? null : machine.intern(ascii(state));
    },
  }),
  verb({
    name: "goals",
    params: [],
    where: "anywhere",
    doc: "The goals that are not latent, as records with `name`, `text`, `role` and `state`.",
    example: { code: `${JOB}\n(map (fn (goal) (get 'text goal)) (goals))`, gives: '("Take the loot")' },
    run({ cart: { missions }, machine }) {
      const records = (missions.run?.def.goals ?? []).flatMap(({ name, text, role }, i) => {
        const state = missions.progress.states[i];
        if (state === "latent") return [];
        return record(machine, [
          ["name", machine.intern(name)],
          ["text", text],
          ["role", machine.intern(ascii(role))],
          ["state", machine.intern(ascii(state))],
        ]);
      });
      return machine.list(records);
    },
  }),
  verb({
    name: "phase-outcome",
    params: [partOfMission("phase")],
    where: "anywhere",
    steps: 10,
    doc: "The latest outcome of a phase in the running mission or else the last one, or nil if it has not resolved.",
    example: { code: `${JOB}\n(phase-outcome 'inside)`, gives: "nil" },
    run({ cart, machine }, phase) {
      const text = toText(phase);
      const played = cart.missions.run?.played.findLast(({ name, outcome }) => name === text && outcome !== null);
      return fromData(machine, played?.outcome ?? null);
    },
  }),
];
