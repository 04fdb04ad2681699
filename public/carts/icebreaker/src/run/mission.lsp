;; The missions of a contract and of the tutorial. The board and the drone know nothing of their goals:
;; they tell what happens and give an outcome, and the goals are settled here.

(deftunable quiet-trace 75 (range 10 200 5)
  "The trace that the player must stay under on the board, to meet a contract's optional goal.")
(deftunable sound-hull 70 (range 1 100) "The hull that the drone must stay over, to meet a contract's optional goal.")
(deftunable goal-share 0.25 (range 0 1 0.05)
  "The share of a contract's pay that is added for emptying every vault, and again for the ledger.")
(deftunable banner-ticks 80 (range 1 400)
  "How many ticks the end of a won board or of a flight is shown for, if no key is pressed. A lost board waits for a key.")

;; Started alone, the mission has no contract, and takes the first one's terms.
(defn terms () (or (mission-args) (car contracts)))
(defn term (key) (get key (terms)))
(defn goal-pay () (round (* goal-share (term 'pay))))

(defmission heist
  (title "ICEBREAKER")
  (goal crack primary "CRACK THE NETWORK")
  (goal fetch primary "FLY THE CORE HOME" (requires crack)
        (reward credits (term 'pay)) (reward reputation (term 'fame)))
  (goal sweep optional "EMPTY EVERY VAULT" (reward credits (goal-pay)))
  (goal quiet optional (format "TRACE UNDER %d" quiet-trace) (hold (< trace quiet-trace) breach) (reward reputation 2))
  (goal intact optional (format "HULL OVER %d" sound-hull) (hold (> hull sound-hull) sortie) (reward reputation 1))
  (goal ledger optional "STEAL THE LEDGER" (latent) (reward credits (goal-pay) on-complete))
  (phase breach board/ice-board (args (mission-args)) (gate (o) (settle-breach o)))
  (phase sortie drone/drone (args (mission-args)) (gate (o) (settle 'fetch (won? o))))
  (phase filing score-keeper (args (run-score))))

(defmission lesson
  (title "ICEBREAKER")
  (goal crack primary "CRACK THE NETWORK" (reward credits (get 'pay tutorial)))
  (phase breach board/ice-board (args tutorial) (gate (o) (settle 'crack (won? o))))
  (phase filing score-keeper (args (run-score))))

;;; What the board and the drone have told so far

(let trace 0)
(let full-trace 100)   ; the board's limit
(let hull 100)

(deflistener watch-trace trace-changed (level) (set trace level))
(deflistener watch-limit board-over (ending) (set full-trace (cdr ending)))
(deflistener watch-hull hull-changed (level) (set hull level))
(deflistener ledger-rumour ledger-found (payload) (unless (tutorial? (terms)) (goal-reveal 'ledger)))

(deflistener brief opened (payload)
  (emit 'hunt-heat heat)
  (emit 'banner-time banner-ticks))

;;; Goals

(defn won? (o) (is (get 'result o) 'success))

;; Gives `met`, so that a gate can end with it.
(defn settle (goal met)
  (if met (goal-complete goal) (goal-fail goal))
  met)

(defn settle-breach (o)
  ;; A last move in the very tick that the board closes is told too late for the goal's `hold`.
  (when (>= (get 'trace o) quiet-trace) (goal-fail 'quiet))
  (settle 'sweep (member 'clean-sweep (get 'bonuses o)))
  (when (is (goal-state 'ledger) 'open) (settle 'ledger (member 'ledger (get 'bonuses o))))
  (settle 'crack (won? o)))

;;; The score

(defn run-score ()
  (let board (phase-outcome 'breach))
  (let flight (phase-outcome 'sortie))
  (+ (* 10 (- (round full-trace) (get 'trace board)))
     (* 100 (+ (get 'extracted board) (length (get 'bonuses board))))
     (* 5 (get 'hull flight 0))
     (* 50 (get 'cargo flight 0))))

(defoutcome record
  (field score int)
  (commit (o) (save-value (term 'id) (max (get 'score o) (best-score (terms))))))

;; A cart saves only in a commit of its own, so a won run ends with this surface, which is never seen.
(defsurface score-keeper mode
  (outcome record)
  (on-enter (score) (resolve 'score (or score 0))))
