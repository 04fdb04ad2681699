import type { DeckKey } from "@amberdeck/runtime/input";
import { NEW_DECK } from "@amberdeck/runtime/state";
import { LiveRun } from "../../live/index.ts";
import { readReplay, replaySteps, writeReplay } from "../../replay/index.ts";
import { Session, tap } from "../../session/index.ts";
import { cartOf } from "../../session/testing/play.ts";
import { replayOf } from "../index.ts";

/** A small game with chance, sound, a macro, a task, a bot and a paid outcome. Tests name its lines by their text. */
export const GAME = `(deftunable stride 3 (range 1 9) "Pixels a tick")
(defsprite dot (disc 6))
(defsfx blip (notes C5 E5))
(let x 0)
(let trail nil)
(let plan 0)
(defmacro bump (name by) \`(set ,name (+ ,name ,by)))
(defoutcome lap
  (field x number)
  (commit (o) (add-credits 10)))
(deftask wind (every 7) (bump x (rand-int 3)) (emit 'gust x))
(defn move (by)
  (let far (* by 2))
  (bump x far)
  (set trail (take (cons x trail) 5)))
(defsurface track experience
  (outcome lap)
  (transition none)
  (control go "GO" PAD-6)
  (control finish "FINISH" EVAL)
  (on-tick ()
    (when (held? 'go)
      (move stride))
    (bump x (pointer-dx))
    (when (pressed? 'finish)
      (sfx 'blip)
      (print "lap" x)
      (resolve 'x x)))
  (on-draw ()
    (draw-sprite 'dot (+ 20 x (rand-int 2)) 100)
    (draw-text trail 8 200)))
(defbot pacer (surface)
  (bump plan 1)
  (if (= (mod plan 9) 0) 'EVAL '((down PAD-6))))
(defn again (o) (push-surface 'track nil again))
(defn cart-init () (start-task 'wind) (again nil))
`;

export const lineOf = (source: string, text: string) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

export const start = (source = GAME, setup = {}, budget?: number) => new LiveRun(cartOf(source), setup, { budget });

/** Runs ticks until the debugger stops; the first taps the keys. */
export function advance(run: LiveRun, ticks: number, ...keys: DeckKey[]) {
  for (let i = 0; i < ticks; i++) if (!run.advance(i === 0 ? keys.flatMap(tap) : [], [])) break;
  return run;
}

const storedDecks = new WeakMap();

/** The stored deck of a run that has it to itself. */
export function storedDeck(run: LiveRun) {
  const stored = storedDecks.get(run) ?? NEW_DECK;
  storedDecks.set(run, run.takeDeckChange()?.onto(stored).state ?? stored);
  return storedDecks.get(run);
}

export const hashOf = (run: LiveRun) => run.session.display.hash();

/** The report of a new session that plays the run's replay, after that has been written as text and read again. */
export function replayed(run: LiveRun, cart = run.session.cart) {
  const replay = readReplay("run.replay", new TextEncoder().encode(writeReplay(replayOf(run.timeline))));
  const session = new Session(cart, replay.setup);
  session.start();
  for (const step of replaySteps(session, replay)) if (step.kind === "tick") session.tick(step.actions);
  return session.report();
}
