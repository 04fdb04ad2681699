;; ICE BOARD: raid a network's vaults, and get out
;; untraced. This file has its keys and its outcome.
;;
;; Good places to start:
;;   tools.lsp, ice.lsp  the tables, and their numbers
;;   network.lsp         how a board is written
;;   rules.lsp           what a turn does
;;
;; Its arguments are a record. It may have a `board`.
;; Without one, a board is rolled, with any `extra-nodes`,
;; `extra-data` and `extra-ice` added to the tunables.
;; It may also have a list of `extra-tools`.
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

(deftunable data-price 60 (range 0 500 10) "The credits for each data brought out.")
(deftunable bonus-price 40 (range 0 500 10) "The credits for each bonus, such as the ledger.")

(defoutcome breach
  (field result (enum success partial failure))
  (field trace (int 0 200))
  (field extracted (int 0 4))
  (field turns int)
  (field bonuses (list symbol))
  (commit (o)
    (add-credits (+ (* (round data-price) (get 'extracted o)) (* (round bonus-price) (length (get 'bonuses o)))))
    ;; Another window on the same deck may have run other pairings meanwhile.
    (if recipes (save-value 'recipes (append recipes (remove (fn (tool) (member tool recipes)) (saved-value 'recipes)))))))

(defn jack-out ()
  (for-each (fn (pair) (metric (car pair) (cdr pair))) tally)
  (resolve 'result verdict 'trace (round trace) 'extracted data 'turns turns 'bonuses (bonuses)))

;; Wraps whatever changes the board. A quick player does not wait for the last move's motion to end.
(defn act (f . args)
  (let from here)
  (set news nil)
  (move-pieces tween-set!)
  (apply f args)
  (clear-choice)
  (if (/= from here) (aim-onwards))
  (catch-up)
  (emit 'trace-changed trace))

;; Wraps whatever only changes the operator's mind.
(defn choose (f . args)
  (set leaving nil)
  (set news nil)
  (apply f args)
  (sfx 'blip))

(defn ask-to-leave ()
  (if leaving
      (act retreat trace-per-retreat (round retreat-drop))
      (do (set leaving t) (set news nil) (sfx 'warning))))

(defsurface ice-board tactical
  (title "ICE BOARD")
  (offer (hears hunt-heat banner-time hunt-sweep add-trace break-in-over)
         (tells opened trace-changed ledger-found board-over))
  (outcome breach)
  (on-enter (contract)
    (start-board (board-for contract))
    (pack-tools (get 'extra-tools contract))
    (for-each report-missing-art (keys (append tools (append ice-table node-table))))
    (act aim-onwards)
    (show-flare 'wave (place-of gate) nil 'hop)
    (play-board-music)
    (emit 'opened))
  (on-exit () (play-tune nil))

  (command CDR (unless verdict "AIM") (choose aim-next))
  (command CAR (unless verdict "GO IN") (act enter target nil))
  (command INFO (and (can-scan?) "SCAN") (act scan))
  (command LAMBDA (unless verdict "INSPECT") (choose inspect (if (not inspected) target)))
  (command APPLY (and (not verdict) (held-tools) "PICK TOOL") (choose pick-next))
  (command CONS (and (can-pair?) "PAIR") (choose pin))
  (command EVAL (if verdict "GO ON" (and (can-run?) "RUN"))
    (if verdict (jack-out) (act use-tool (chosen-tool))))
  (command NIL (and (or picked leaving inspected) "CLEAR") (choose clear-choice))
  (command BACK (unless verdict "RETREAT") (ask-to-leave))
  (command QUOTE (unless verdict "RULES") (push-surface 'manual))
  (on-key (key class ms)
    (if (is key 'ENTER) (if verdict (jack-out) (act enter target nil))
        (has? key directions) (choose follow-arrow key)
        (sfx 'refuse)))

  ;; A won board closes by itself. A lost one waits, so that it can be studied.
  (on-event (topic detail)
    (if (is topic 'board-over) (if (is verdict 'success) (after banner-time (fn () (or inspected (jack-out)))))
        verdict nil
        (is topic 'hunt-sweep) (stir)
        (is topic 'add-trace) (act suffer-break-in detail)))

  (on-draw ()
    (let path (plan))
    (draw-network path)
    (draw-panels path)))

(defn cart-init () (push-surface 'ice-board))
