import { cartState } from "@amberdeck/runtime/state";
import { describe, expect, it } from "vitest";
import { look, play, press, run } from "./testing/play.ts";

function mission(clauses, commit = "nil") {
  return play(`(let ok t) (let ending nil)
    (defoutcome way (field to symbol (default 'on)) (commit (o) ${commit}))
    (defsurface room mode (outcome way) (on-enter (args) (print 'enter args)) (on-exit () (print 'exit 'room)))
    (defsurface help mode (on-exit () (print 'exit 'help)))
    (defmission job ${clauses})
    (defn cart-init () (start-mission 'job 7 (fn (result) (set ending result))))`);
}

const doing = (session, code) => session.evaluate(code).error?.message;

describe("a mission", () => {
  it("follows its gates", () => {
    const session = mission(`(phase a room (args (mission-args)) (gate (o) (get 'to o)))
      (phase b room (args 'b) (gate (o) (get 'to o))) (phase c room (args 'c))`);
    for (const to of ["on", "a", "b", "done"]) doing(session, `(resolve 'to '${to})`);
    expect(session.report().log.filter((line) => line.startsWith("enter"))).toEqual([
      "enter 7",
      "enter b",
      "enter 7",
      "enter b",
    ]);
    expect(look(session, "(list ending (phase-outcome 'a) (phase-outcome 'c))")).toBe("(success ((to . b)) nil)");
  });

  it.each([
    ["a gate gives nil", "(phase a room (gate (o) nil))", "(resolve)"],
    ["a phase is cancelled", "(phase a room)", "(pop-surface)"],
    ["a primary goal is left open", '(goal g primary "G") (phase a room)', "(resolve)"],
  ])("fails and pays no escrow when %s", (_, clauses, code) => {
    const session = mission(`(goal x optional "X" (reward credits 9)) (goal h optional "H" (hold ok)) ${clauses}`);
    doing(session, `(goal-complete 'x) ${code}`);
    expect(look(session, "(list ending (deck-credits) (goal-state 'h))")).toBe("(failure 0 open)");
  });

  it("cancels from the top when a primary goal fails", () => {
    const session = mission('(goal g primary "G" (hold ok)) (phase a room)');
    doing(session, "(push-surface 'help) (set ok nil)");
    expect(session.tick().log).toEqual(["exit help", "exit room"]);
    expect(look(session, "ending")).toBe("failure");
  });

  it("commits, pops and skips the gate when a commit fails a primary goal", () => {
    const session = mission(
      `(goal g primary "G") (phase a room (gate (o) (raise "asked")))`,
      "(add-credits 1) (goal-fail 'g)",
    );
    expect(doing(session, "(resolve)")).toBeUndefined();
    expect(look(session, "(list ending (deck-credits))")).toBe("(failure 1)");
  });

  it("undoes goals and rewards with a commit that fails", () => {
    const session = play(`(defoutcome o (commit (o) (goal-complete 'g) (raise "no")))
      (defsurface a mode (outcome o) (command EVAL "GO" (resolve)))
      (defmission m (goal g primary "G" (reward credits 5 on-complete)) (phase p a)) (start-mission 'm)`);
    press(session, "EVAL");
    expect(session.report()).toMatchObject({ goals: { g: "open" }, deck: { credits: 0 }, error: { message: "no" } });
  });

  it("ignores completing a goal that is latent, blocked or final", () => {
    const session = mission(
      `(goal a optional "A" (latent)) (goal b optional "B" (requires a)) (goal c optional "C") (phase p room)`,
    );
    doing(session, "(goal-fail 'c) (map goal-complete '(a b c))");
    expect(session.report().goals).toEqual({ a: "latent", b: "open", c: "failed" });
    doing(session, "(goal-reveal 'a) (map goal-complete '(a b)) (goal-fail 'a)");
    expect(session.report().goals).toEqual({ a: "done", b: "done", c: "failed" });
  });

  it("checks a hold only in its phases, and as one resolves", () => {
    const session =
      mission(`(goal a optional "A" (hold ok one)) (goal b optional "B" (hold (or ok (is (ticks) 0)) two) (reward reputation 2))
      (phase one room) (phase two room)`);
    doing(session, "(set ok nil) (resolve)");
    doing(session, "(set ok t)");
    doing(run(session, 2), "(resolve)");
    expect(session.report()).toMatchObject({ goals: { a: "failed", b: "done" }, deck: { reputation: 2 } });
  });

  it("is recorded in deck state as it goes", () => {
    const session = mission('(goal g primary "G" (reward credits (* 2 (mission-args)))) (phase a room) (phase b room)');
    const records = () => cartState(session.deckState, "test").missions;
    doing(session, "(goal-complete 'g) (resolve)");
    expect(records()).toMatchObject([
      { result: "unfinished", escrow: { credits: 14 }, goals: [{ name: "g", state: "done" }] },
    ]);
    doing(session, "(resolve)");
    expect(records()).toMatchObject([{ result: "success", phases: [{ name: "a" }, { name: "b" }] }]);
    expect(session.deckState.credits).toBe(14);
  });

  it("lets a surface be played alone", () => {
    const session = play(`(defsurface a mode) (defmission m (goal g primary "G") (phase p a)) (goal-complete 'g)`);
    expect(look(session, "(list (goal-state 'g) (goals) (phase-outcome 'p))")).toBe("(nil nil nil)");
  });

  it("names slips", () => {
    const session = mission('(goal crack primary "G" (reward credits 0.5)) (phase a room)');
    expect(doing(session, "(goal-complete 'crak)")).toMatch(/did you mean crack\?/);
    expect(doing(session, "(goal-complete 'crack)")).toMatch(/amount must be a whole number/);
    expect(doing(session, "(start-mission 'job)")).toMatch(/still running/);
    expect(mission("(phase a rom)").error?.message).toMatch(/did you mean room\?/);
    expect(mission('(goal g primary "G" (hold t b)) (phase a room)').error?.message).toMatch(/no phase b/);
  });
});

describe("the background", () => {
  it("runs commands, then timers and tasks oldest first, then listeners, then the top surface", () => {
    const session = play(`
      (deftask pulse (every 1) (print 'task) (emit 'beat 1))
      (deflistener ear beat (n) (print 'listener n) (when (is n 1) (emit 'beat 2)))
      (defsurface a mode (command EVAL "GO" (print 'command)) (on-event (topic n) (print topic n)) (on-draw () (print 'draw)))
      (after 1 (fn () (print 'early))) (start-task 'pulse) (start-task 'pulse) (after 1 (fn () (print 'late)))
      (push-surface 'a)`);
    expect(press(session, "EVAL").log.join()).toBe("command,early,task,late,listener 1,beat 1,listener 2,beat 2,draw");
  });

  it("holds a surface's timer while it is covered, and drops it when it pops", () => {
    const session = play(`(defsurface b mode (command BACK "X" (pop-surface)))
      (defsurface a mode
        (on-enter (x) (after 5 (fn () (print (ticks)))) (after 30 (fn () (print 'never))))
        (command CAR "COVER" (push-surface 'b)) (command BACK "X" (pop-surface)))
      (push-surface 'a) (cancel-timer (after 2 print))`);
    press(session, "CAR");
    press(run(session, 9), "BACK");
    press(run(session, 10), "BACK");
    expect(run(session, 50).report().log).toEqual(["15"]);
  });

  it("gives a timer that sets itself again one run a tick", () => {
    expect(look(run(play("(let n 0) (defn go () (set n (+ n 1)) (after 0 go)) (after 0 go)"), 5), "n")).toBe("5");
  });

  it("allows 1,000 events in a tick", () => {
    const chain = (count) => run(play(`(deflistener l e (n) (when (< n ${count}) (emit 'e (+ n 1)))) (emit 'e 1)`), 1);
    expect(chain(1000).error).toBeNull();
    expect(chain(1001).error?.message).toMatch(/more than 1,000 events/);
  });
});
