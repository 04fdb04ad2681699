;; The ICE board as a surface: its keys, and its outcome.

(deftunable banner-ticks 80 (range 1 400) "How long the end of a board or a flight is shown, if no key is pressed")

(defoutcome breach
  (field result (enum success partial failure))
  (field trace (int 0 200))
  (field extracted (int 0 4))
  (field turns int)
  (field bonuses (list symbol))
  (commit (o)
    (add-credits (+ (* (round data-price) (get 'extracted o)) (* (round bonus-price) (length (get 'bonuses o)))))
    (when recipes (save-value 'recipes recipes))
    (settle-breach-goals o)))

(defn jack-out ()
  (resolve 'result verdict 'trace (round trace) 'extracted data 'turns turns 'bonuses (bonuses)))

;; Wraps whatever changes the board.
(defn act (deed)
  (let from here)
  (set news nil)
  (finish-motion)
  (deed)
  (clear-choice)
  (unless (= from here) (aim-onwards))
  (catch-up))

(defn choose (change)
  (change)
  (set leaving nil)
  (set news nil)
  (sfx 'blip))

(defn can-scan? () (not (all-seen? (links-of here))))
(defn can-run? () (and picked (usable? (chosen-tool) target)))

(defn go-in () (act (fn () (enter target nil))))

(defn ask-to-leave ()
  (if leaving
      (act (fn () (retreat (retreat-toll) (round retreat-drop))))
      (do (set leaving t) (sfx 'warning))))

(let directions '((PAD-2 0 . -1) (PAD-8 0 . 1) (PAD-4 -1 . 0) (PAD-6 1 . 0)))

(defsurface ice-board tactical
  (title "ICE BOARD")
  (outcome breach)
  (on-enter (contract)
    (start-board contract)
    (clear-choice)
    (aim-onwards)
    (reset-motion)
    (play-board-music))
  (on-exit () (play-tune nil))

  (command CDR (unless verdict "AIM") (choose aim-next))
  (command CAR (unless verdict "GO IN") (go-in))
  (command INFO (and (not verdict) (can-scan?) "SCAN") (act scan))
  (command APPLY (and (not verdict) (any? holding? (keys tools)) "PICK TOOL") (choose pick-next))
  (command CONS (and (can-pair?) "PAIR") (choose pin))
  (command EVAL (if verdict "GO ON" (and (can-run?) "RUN"))
    (if verdict (jack-out) (act (fn () (use-tool (chosen-tool) target)))))
  (command NIL (and (or picked leaving) "CLEAR") (choose clear-choice))
  (command BACK (unless verdict "RETREAT") (ask-to-leave))
  (command QUOTE (unless verdict "RULES") (push-surface 'manual))
  (on-key (key class ms)
    (cond (verdict (when (is key 'ENTER) (jack-out)))
          ((is key 'ENTER) (go-in))
          ((has? key directions) (choose (fn () (aim-towards (get key directions)))))
          (else (sfx 'refuse))))

  (on-event (topic detail)
    (case topic
      (hunt-sweep (unless verdict (stir)))
      (break-in-lost (unless verdict (act (fn () (suffer-break-in break-in-trace)))))
      (board-over (fade-scene 0.6) (after banner-ticks jack-out)))
    (show-board-event topic detail))

  (on-draw () (draw-network) (draw-panels))
  (on-hud () (when verdict (draw-verdict))))
