/** A fault to plant in a shipped game: just after the text `after`, `does` is run whenever `when` holds. */
export interface Fault {
  readonly cart: string;
  /** From the cart's folder. */
  readonly file: string;
  readonly kind: string;
  readonly after: string;
  readonly when: string;
  readonly does: string;
}

function faultsIn(cart: string, rows: readonly (readonly [string, string, string, string, string])[]): Fault[] {
  return rows.map(([file, kind, after, when, does]) => ({ cart, file: `src/${file}.lsp`, kind, after, when, does }));
}

// biome-ignore format: each fault reads best as one row
export const FAULTS: readonly Fault[] = [
  ...faultsIn("ice-board", [
    ["rules", "a sum with nil", "(defn lock-down ()", "(> (get 'ghost tally) 0)", "(+ hunter-next nil)"],
    ["rules", "an index past the end", "(defn hunter-strikes ()", "(and (= here gate) (>= data quota))", "(vector-ref seen node-count)"],
    ["rules", "a misspelt function", "(defn seal-gate ()", "(>= data quota)", "(set-ise gate)"],
    ["rules", "a loop that never ends", "(defn retreat (toll dropped)", "(and (= data 2) (>= (layer-of here) 3))", "(while t)"],
    ["rules", "endless recursion", "(defn scan ()", "(and (> trace 90) (>= data 3))", "(do (let again nil) (set again (fn () (+ 1 (again)))) (again))"],
    ["main", "an outcome out of range", "(defn jack-out ()", "(and (is verdict 'success) has-ledger)", "(resolve 'result verdict 'trace 999 'extracted data 'turns turns 'bonuses nil)"],
    ["panels", "a missing sprite, in drawing", "(defn draw-tools ()", "(and pinned (>= data 2) (> hunter-rest 0))", "(draw-sprite 'toool 0 0)"],
  ]),
  ...faultsIn("ice-drone", [
    ["flight", "a missing sound", "(defn take-core ()", "t", "(sfx 'fanfair)"],
    ["flight", "the car of a number", "(defn collect (pickup)", "(>= chips 2)", "(car chips)"],
    ["flight", "a call of nil", "(defn ping ()", "(and has-core (< charge 60))", "(landing)"],
    ["hazards", "a missing control", "(defn take-aim (sentry)", "(>= shots-taken 4)", "(held? 'dodge)"],
  ]),
  ...faultsIn("tiers", [
    ["rules", "a raised error", "(defn score-merge (tier place)", "(= tier 7)", '(raise "no such planet")'],
    ["rules", "a body with no size", "(defn shake-jar ()", "(and (>= (level) 4) (= shakes 3))", "(spawn-body world 500 300 0 0)"],
    ["rules", "a bad format", "(defn move-pile ()", "(>= chain 5)", '(format "%d" "five")'],
  ]),
  ...faultsIn("icebreaker", [
    ["run/debrief", "a missing goal, on the last screen", "(defn print-debrief ()", "(phase-outcome 'sortie)", "(goal-state 'fetsh)"],
    ["run/hunt", "a surface pushed twice", "(defn end-break-in (o)", "(and (get 'repelled o) (is (goal-state 'crack) 'done))", "(do (push-surface 'debrief) (push-surface 'debrief))"],
  ]),
  ...faultsIn("break-in", [
    ["main", "a vec that is no vec", "(defn type-arrow (key)", "(and (= typed 4) (not (is key (nth cipher typed))))", "(vec+ typed key)"],
  ]),
  ...faultsIn("mode", [
    ["main", "a write outside a commit", "(defn submit ()", "(and (= (length history) 6) (equal? (vector->list guess) code))", "(add-credits 1)"],
  ]),
  ...faultsIn("tactical", [
    ["main", "a vector of negative size", "(defn play ()", "(>= (count (fn (lit) lit) (vector->list lights)) 21)", "(make-vector -1)"],
  ]),
  ...faultsIn("experience", [
    ["main", "a missing task", "(defn steer ()", "(and (= cores 9) (= hull 1))", "(start-task 'rescue)"],
  ]),
];
