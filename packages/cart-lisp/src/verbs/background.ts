import type { Timer } from "@amberdeck/runtime";
import { Handle } from "../language/index.ts";
import { clause, defForm, p, part, verb } from "./declare/index.ts";

const JOB_BYTES = 96;
const JOB_STEPS = 20;

const every = clause({
  name: "every",
  parts: [part.lazy("ticks", p.number("a task's period", 1))],
  doc: "The ticks between runs, rounded up. It is evaluated when the task is started.",
});

const task = p.named("task", "task", ({ cart }, name) => ({ name, ...cart.defs.task.get(name) }));

const HUNT = `(define heat 0)
(deftask hunt (every 20) (set heat (+ heat 1)))`;

export const BACKGROUND_VERBS = [
  defForm({
    name: "deftask",
    defines: "task",
    parts: [part.clause(every), part.body()],
    doc: "Defines work that repeats under every surface, from `start-task` until `stop-task`.",
    example: { code: HUNT },
    define({ cart }, { args: [name, period, run] }) {
      cart.defs.task.set(name, { period: period.args[0], run });
    },
    remove({ deck, cart }, name) {
      cart.defs.task.delete(name);
      deck.scheduler.stopTask(cart, name);
    },
  }),
  verb({
    name: "start-task",
    params: [task],
    where: "play",
    steps: JOB_STEPS,
    doc: "Starts a task, which first runs one period from now. It does nothing if the task is running.",
    example: { code: `${HUNT}\n(start-task 'hunt)` },
    run({ deck, cart, machine }, { name, period }) {
      if (deck.scheduler.isRunning(cart, name)) return;
      const ticks = cart.call(period, [], deck.chassis.activity, null) as number;
      machine.allocate(JOB_BYTES);
      deck.scheduler.startTask(cart, name, Math.ceil(ticks));
    },
  }),
  verb({
    name: "stop-task",
    params: [task],
    where: "play",
    doc: "Stops a task, if it is running.",
    example: { code: `${HUNT}\n(stop-task 'hunt)` },
    run: ({ deck, cart }, { name }) => deck.scheduler.stopTask(cart, name),
  }),
  verb({
    name: "after",
    params: [p.number("ticks", 0), p.callback("fn")],
    where: "play",
    steps: JOB_STEPS,
    doc: "Calls `fn` once, that many ticks from now, and gives a timer. One made in a surface's handler is that surface's: it waits while the surface is covered, and goes when it pops.",
    example: { code: `(after 40 (fn () (notify "TWO SECONDS")))` },
    run({ deck, cart, machine }, ticks, fn) {
      machine.allocate(JOB_BYTES);
      return new Handle("timer", deck.scheduler.after(cart, Math.ceil(ticks), fn));
    },
  }),
  verb({
    name: "cancel-timer",
    params: [p.orNil(p.handle<Timer>("timer", "timer"))],
    where: "play",
    doc: "Stops a timer. One that has already fired, or nil, is let pass.",
    example: { code: `(let fuse (after 40 (fn () (notify "BOOM"))))\n(cancel-timer fuse)` },
    run({ deck }, timer) {
      if (timer) deck.scheduler.cancel(timer);
    },
  }),
  defForm({
    name: "deflistener",
    defines: "listener",
    parts: [part.quoted(p.symbol("topic")), part.handler("payload")],
    doc: "Defines what happens on each bus event of a topic, whichever surface is on top.",
    example: { code: `(deflistener alarm traced (heat) (notify (str "TRACED AT " heat)))` },
    define({ cart }, { args: [name, topic, run] }) {
      cart.defs.listener.set(name, { topic, run });
    },
    remove: ({ cart }, name) => cart.defs.listener.delete(name),
  }),
  verb({
    name: "emit",
    params: [p.symbol("topic"), p.optional(p.any("payload"), null)],
    where: "play",
    steps: JOB_STEPS,
    doc: "Puts an event on the bus. Later in the tick it reaches the topic's listeners, then the top surface's `on-event`. It stays in this cart, unless an open surface's `offer` lets it cross.",
    example: { code: "(emit 'traced 12)" },
    run: ({ deck, cart }, topic, payload) => deck.bus.emit(cart, topic, payload),
  }),
  verb({
    name: "notify",
    params: [p.text("text")],
    where: "play",
    doc: "Shows a line in row 0 for 40 ticks.",
    example: { code: `(notify "THEY ARE CLOSE")` },
    run: ({ deck }, text) => deck.screen.notify(text),
  }),
];
