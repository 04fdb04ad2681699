import { DeckFault } from "@amberdeck/runtime/fault";
import { type Body, type Consumption, type Meter, setVelocity, World } from "@amberdeck/runtime/kit";
import { Handle, Pair, preview, Sym, type Value } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { Arguments, p, type Verb, verb } from "../declare/index.ts";

const WORLD_BYTES = 2400;
const BODY_BYTES = 192;
const MAKE_STEPS = 20;

const world = p.handle<World>("world", "world");
const body = p.handle<Body>("body", "body");
const PLAN = [p.point(), p.number("radius"), p.optional(p.any("kind"), null)] as const;

function handleOf({ machine }: CartContext, target: Body): Value {
  if (target.handle === null) machine.history.touch(target);
  target.handle ??= new Handle("body", target);
  return target.handle as Value;
}

/** Reads what an interact function gave. */
function consumption(cx: CartContext, answer: Value): Consumption | undefined {
  if (answer === null) return undefined;
  const [head, plan = null, event = null, ...extra] = answer instanceof Pair ? cx.machine.items(answer) : [];
  if (!(head instanceof Sym && head.name === "consume") || extra.length > 0) {
    throw new DeckFault(`interact must give nil or (consume REPLACEMENT EVENT), got ${preview(answer)}`);
  }
  if (plan === null) return { replacement: null, event };
  const values = plan instanceof Pair ? cx.machine.items(plan) : [];
  if (values.length !== (values[0] instanceof Pair ? 3 : 4)) {
    throw new DeckFault(`a replacement must be nil or (x y radius kind), got ${preview(plan)}`);
  }
  cx.machine.allocate(BODY_BYTES);
  const args = Arguments.of(values);
  const [place, radius, kind] = PLAN;
  return { replacement: { ...place.read(args, cx), radius: radius.read(args, cx), kind: kind.read(args, cx) }, event };
}

const JAR = "(let jar (make-world 0 0 200 300 0 1))";
const BALL = `${JAR}\n(let ball (spawn-body jar 100 50 10 'pebble))`;

function reader(field: "x" | "y" | "vx" | "vy" | "radius" | "age" | "kind", doc: string, gives: string): Verb {
  return verb({
    name: `body-${field}`,
    params: [body],
    where: "anywhere",
    doc,
    example: { code: `${BALL}\n(body-${field} ball)`, gives },
    run: (_, target) => target[field] as Value,
  });
}

export const PHYSICS_VERBS = [
  verb({
    name: "make-world",
    params: [p.point(), p.point("w", "h"), p.point("gx", "gy")],
    options: { bounce: p.optional(p.number("bounce"), 0.2), friction: p.optional(p.number("friction"), 0.1) },
    where: "anywhere",
    steps: MAKE_STEPS,
    doc: "Makes a world for round bodies: a floor and two walls around the rectangle, no lid, and gravity in pixels a tick each tick. `bounce` (0.2) runs from 0 to 1, and `friction` (0.1) from 0 to 10.",
    example: { code: "(make-world 312 100 400 460 0 1.5 'bounce 0.4)" },
    run({ machine }, corner, size, gravity, material) {
      machine.allocate(WORLD_BYTES);
      return new Handle("world", new World({ ...corner, w: size.x, h: size.y }, { ...gravity }, { ...material }));
    },
  }),
  verb({
    name: "spawn-body",
    params: [world, ...PLAN],
    where: "play",
    steps: MAKE_STEPS,
    doc: "Puts a body at rest in a world, inside its walls, and gives it. Its mass goes with its area. `kind` is any value of the cart's own.",
    example: { code: `${BALL}\n(length (bodies jar))`, gives: "1" },
    run(cx, target, { x, y }, radius, kind) {
      cx.machine.allocate(BODY_BYTES);
      cx.machine.history.touch(target);
      return handleOf(cx, target.spawn({ x, y, radius, kind }));
    },
  }),
  verb({
    name: "remove-body",
    params: [world, body],
    where: "play",
    doc: "Takes a body out of its world, if it is still there. It can still be read.",
    example: { code: `${BALL}\n(remove-body jar ball)\n(bodies jar)`, gives: "nil" },
    run({ machine }, from, target) {
      machine.history.touch(from);
      machine.history.touch(target);
      from.remove(target);
    },
  }),
  verb({
    name: "bodies",
    params: [world],
    where: "anywhere",
    doc: "Gives a new list of a world's bodies, oldest first.",
    example: { code: `${BALL}\n(map body-kind (bodies jar))`, gives: "(pebble)" },
    run(cx, target) {
      const all = target.bodies();
      cx.machine.charge(all.length);
      return cx.machine.list(all.map((each) => handleOf(cx, each)));
    },
  }),
  reader("x", "Gives the x of a body's centre.", "100"),
  reader("y", "Gives the y of a body's centre.", "50"),
  reader("vx", "Gives a body's speed to the right, in pixels a tick.", "0"),
  reader("vy", "Gives a body's speed downward, in pixels a tick.", "0"),
  reader("radius", "Gives a body's radius.", "10"),
  reader("age", "Gives how many times the world has been stepped since the body was spawned.", "0"),
  reader("kind", "Gives the value that the body was spawned with.", "pebble"),
  verb({
    name: "set-body-velocity!",
    params: [body, p.point("vx", "vy")],
    where: "play",
    doc: "Sets a body's velocity, in pixels a tick.",
    example: { code: `${BALL}\n(set-body-velocity! ball 4 -10)\n(body-vy ball)`, gives: "-10" },
    run({ machine }, target, velocity) {
      machine.history.touch(target);
      setVelocity(target, velocity);
    },
  }),
  verb({
    name: "step-world",
    params: [world, p.optional(p.function("interact"), null)],
    where: "play",
    steps: MAKE_STEPS,
    doc: "Advances a world by one tick, and gives the list of events. `(interact a b)` is asked once about each pair that touches, the older body first. If it gives nil they bounce. If it gives `(consume replacement event)` both go; `replacement`, nil or `(x y radius kind)`, is spawned as the step ends with their shared velocity; and `event` joins the list unless it is nil.",
    example: {
      code: `${BALL}
(spawn-body jar 115 50 10 'pebble)
(step-world jar
  (fn (a b)
    (when (is (body-kind a) (body-kind b))
      (list 'consume (list (body-x a) (body-y a) 14 'rock) 'merged))))`,
      gives: "(merged)",
    },
    run(cx, target, interact) {
      const { machine } = cx;
      const meter: Meter = { steps: (count) => machine.charge(count), bytes: (count) => machine.allocate(count) };
      const ask = (a: Body, b: Body): Consumption | undefined =>
        consumption(cx, cx.call(interact, [handleOf(cx, a), handleOf(cx, b)]));
      target.touchAll(machine.history);
      return machine.list(target.step(meter, interact === null ? undefined : ask) as Value[]);
    },
  }),
];
