;; TIERS: drop planets into a jar. Two of a kind merge into the next, and two Jupiters make a sun.

(deftunable points-a-credit 50 (range 10 200 10) "Points that earn one credit")
(deftunable win-bonus 500 (range 0 2000 50) "Credits for a win, on top of the score's")

(defn pay-for (outcome)
  (+ (floor (/ (get 'score outcome) points-a-credit))
     (if (is (get 'result outcome) 'won) (floor win-bonus) 0)))

(defoutcome jar
  (field result (enum won overflowed))
  (field score int)
  (field tier (int 0 top-tier))
  (field drops int)
  (field chain int)
  (commit (o)
    (add-credits (pay-for o))
    (when (is (get 'result o) 'won) (add-reputation 2))
    (save-value 'best (max (get 'score o) (saved-value 'best 0)))))

(defn report-game ()
  (metric 'level (level))
  (metric 'points-a-drop (/ score drops))
  (resolve 'result result 'score score 'tier highest 'drops drops 'chain best-chain))

(defsurface tiers experience
  (title "TIERS")
  (outcome jar)
  (control left "LEFT" PAD-4)
  (control right "RIGHT" PAD-6)
  (control drop "DROP" EVAL PAD-8)
  (control shake "SHAKE" CAR PAD-2)
  (on-enter (args)
    (new-game)
    (reset-effects)
    (music 'orbit))
  (on-tick ()
    (cond ((over?) (report-game))
          (result (wind-down))
          (else (steer (held-axis 'left 'right) (pointer-dx))
                (work-claw (pressed? 'drop))
                (when (pressed? 'shake) (shake-jar))
                (move-pile)))
    (tick-effects))
  (on-event (topic payload) (show-event topic payload))
  (on-exit () (music nil))
  (on-draw () (draw-jar))
  (on-hud () (draw-hud)))

(let best-before 0)

(defsurface report experience
  (title "TIERS")
  (control again "PLAY AGAIN" EVAL)
  (on-enter (args)
    (tween-set! shown-score 0)
    (ease-to shown-score (get 'score (last-game)) 24 'out-cubic))
  (on-tick ()
    (when (and (pressed? 'again) (tween-done? shown-score)) (pop-surface)))
  (on-draw ()
    (draw-report (last-game) (pay-for (last-game)) (> (get 'score (last-game)) best-before))))

;; The empty game lets the report be started by itself on a new deck.
(defn last-game ()
  (or (last-outcome 'jar) '((result . overflowed) (score . 0) (tier . 0) (drops . 0) (chain . 0))))

(defn cart-init ()
  (set best-before (saved-value 'best 0))
  (push-surface 'tiers nil
    (fn (outcome)
      (when outcome (push-surface 'report nil (fn (nothing) (cart-init)))))))
