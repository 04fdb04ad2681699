;; The contracts, and the mission that each of them is.

;; `needs` and `fame` are reputation. The `extra-` fields are added to the board's tunables.
(let contracts
  '(((id . pawn-shop) (name . "PAWN SHOP") (needs . 0) (pay . 300) (fame . 3)
     (extra-nodes . -2) (extra-data . -1) (extra-tools spike) (facility . depot) (guards . 0)
     (pitch "A FENCE KEEPS LISTS." "YOUR CLIENT IS ON ONE."))
    ((id . night-clinic) (name . "NIGHT CLINIC") (needs . 3) (pay . 600) (fame . 5)
     (facility . depot) (guards . 1)
     (pitch "NEW FACES, NO QUESTIONS." "THEY KEPT THE OLD ONES."))
    ((id . tidal-bank) (name . "TIDAL BANK") (needs . 12) (pay . 1200) (fame . 8)
     (extra-nodes . 1) (extra-ice . 0.2) (facility . spire) (guards . 0)
     (pitch "EVERY DEBT IN THE CITY," "ON ONE SPINNING CORE."))
    ((id . the-glacier) (name . "THE GLACIER") (needs . 25) (pay . 2500) (fame . 13)
     (extra-nodes . 2) (extra-data . 1) (extra-ice . 0.1) (facility . spire) (guards . 1)
     (pitch "WHERE THE ICE IS MADE." "NOBODY HAS COME BACK."))))

(deftunable quiet-trace 75 (range 10 200 5) "The trace to stay under, for the optional goal")
(deftunable sound-hull 70 (range 1 100) "The hull to stay over, for the optional goal")
(deftunable goal-share 0.25 (range 0 1 0.05) "The share of a contract's pay that an optional goal adds")

(defn open-contract? (contract) (>= (deck-reputation) (get 'needs contract)))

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
  (phase breach ice-board (args (mission-args)) (gate (o) (is (get 'result o) 'success)))
  (phase sortie drone (args (mission-args))))

(deflistener ledger-rumour ledger-found (payload) (goal-reveal 'ledger))

;;; These two run inside the outcomes' commits.

(defn settle (goal met) (if met (goal-complete goal) (goal-fail goal)))

(defn settle-breach-goals (o)
  (settle 'sweep (member 'clean-sweep (get 'bonuses o)))
  (when (is (goal-state 'ledger) 'open) (settle 'ledger (member 'ledger (get 'bonuses o))))
  (settle 'crack (is (get 'result o) 'success)))

(defn settle-sortie-goals (o)
  (let won (is (get 'result o) 'success))
  (when (and won (is (goal-state 'fetch) 'open) (phase-outcome 'breach))
    (save-value (term 'id) (max (run-score (phase-outcome 'breach) o) (best-score (terms)))))
  (settle 'fetch won))

(defn run-score (board flight)
  (+ (* 10 (- (round trace-limit) (get 'trace board)))
     (* 100 (+ (get 'extracted board) (length (get 'bonuses board))))
     (* 5 (get 'hull flight))
     (* 50 (get 'cargo flight))))

(defn best-score (contract) (saved-value (get 'id contract) 0))
