;; ICE BOARD: raid a network's vaults, and get out
;; untraced. This file has its keys and its outcome.
;;
;; Its arguments are a record. It may have `extra-nodes`,
;; `extra-data` and `extra-ice`, which are added to the
;; tunables, and a list of `extra-tools`.
;;
;; It tells the cart that pushed it:
;;   opened         see set-piece.lsp in ice-common
;;   trace-changed  with the trace
;;   ledger-found
;;   board-over     with (trace . limit)
;; It hears:
;;   hunt-heat, banner-time  as answers to `opened`
;;   hunt-sweep     stirs the board
;;   add-trace      adds that much, short of the limit
;;   break-in-over  starts the music again

(defoutcome breach
  (field result (enum success partial failure))
  (field trace (int 0 200))
  (field extracted (int 0 4))
  (field turns int)
  (field bonuses (list symbol))
  (commit (o)
    (add-credits (+ (* (round data-price) (get 'extracted o)) (* (round bonus-price) (length (get 'bonuses o)))))
    ;; Another window on the same deck may have found pairings meanwhile.
    (when recipes (save-value 'recipes (append recipes (remove discovered? (saved-value 'recipes)))))))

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
  (catch-up)
  (emit 'trace-changed trace))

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

(defsurface ice-board tactical
  (title "ICE BOARD")
  (offer (hears hunt-heat banner-time hunt-sweep add-trace break-in-over)
         (tells opened trace-changed ledger-found board-over))
  (outcome breach)
  (on-enter (contract)
    (start-board contract)
    (clear-choice)
    (aim-onwards)
    (reset-motion)
    (play-board-music)
    (emit 'trace-changed trace)
    (emit 'opened))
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
    (cond ((is topic 'board-over) (fade-scene 0.6) (after banner-time jack-out))
          (verdict nil)
          ((is topic 'hunt-sweep) (stir))
          ((is topic 'add-trace) (act (fn () (suffer-break-in detail))))))

  (on-draw () (draw-network) (draw-panels))
  (on-hud () (when verdict (draw-verdict))))

(defn cart-init () (push-surface 'ice-board))
