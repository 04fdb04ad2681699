;; The hunt runs under every screen. Its heat rises with time and with noise, and at 100 security breaks in.
;; The player knows it only as HEAT, so that it is not taken for the board's HUNTER.

(deftunable hunt-period 40 (range 1 200)
  "How many ticks it takes for HEAT to rise by a point, on the board or in flight. It does not affect the HUNTER's own moves.")
(deftunable menu-heat 0.5 (range 0 1 0.1) "How fast HEAT rises on the menus, as a share of its usual pace.")
(deftunable sweep-heat 20 (range 5 50 5)
  "Each time that HEAT has risen by this much, the player is warned and the board is stirred: the HUNTER creeps closer, or JUNK grows.")
(deftunable shot-heat 6 (range 0 50) "The HEAT that is added each time that a sentry shoots the drone.")
(deftunable core-heat 15 (range 0 100) "The HEAT that is added when the drone lifts the core.")
(deftunable trace-heat 0.25 (range 0 1 0.05)
  "The HEAT that is added for each point of trace that the player has when a board ends.")
(deftunable break-in-trace 12 (range 0 60)
  "The trace that a lost break-in costs when it interrupts the board. It never ends the game.")
(deftunable break-in-damage 20 (range 0 100)
  "The hull that a lost break-in costs when it interrupts a flight. It never wrecks the drone.")

(let heat nil)   ; nil when a surface is played alone, with no hunt
(let board-is-calm nil)   ; the board is the tutorial's, or is over and being studied

(defn set-heat (level)
  (set heat level)
  (emit 'hunt-heat level))

(defn start-hunt ()
  (set-heat 0)
  (start-task 'hunt))

(defn add-heat (amount)
  (when (and heat (< heat 100))
    (let before heat)
    (let passed? (fn (step) (> (floor (/ heat step)) (floor (/ before step)))))
    (set-heat (min 100 (+ heat amount)))
    (cond ((= heat 100) (emit 'hunt-arrived))
          ((passed? sweep-heat) (emit 'hunt-sweep heat))
          ((passed? 5) (redraw)))))

(defn heat-pace ()
  (case (current-surface)
    (board/manual 0)
    (board/ice-board (if board-is-calm 0 1))
    (drone/drone 1)
    (else menu-heat)))

(deftask hunt (every hunt-period) (add-heat (heat-pace)))

(deflistener calm-lesson opened (payload) (set board-is-calm (tutorial? (terms))))

(deflistener loud-exit board-over (ending)
  (unless board-is-calm (add-heat (* (car ending) trace-heat)))
  (set board-is-calm t))

(deflistener loud-shot sentry-fired (place) (add-heat shot-heat))
(deflistener loud-theft core-taken (payload) (add-heat core-heat))

(deflistener hunt-warning hunt-sweep (level)
  (notify (format (if (< level 75) "HEAT IS RISING: %d%%" "HEAT IS AT %d%%. AT 100 SECURITY BREAKS IN") (floor level)))
  (sfx 'warning)
  (redraw))

(defn end-break-in (o)
  (set-heat 0)
  (emit 'break-in-over)
  (unless (get 'repelled o)
    (emit 'add-trace break-in-trace)
    (emit 'lose-hull break-in-damage)))

(deflistener hunt-arrival hunt-arrived (payload)
  (notify "SECURITY HAS FOUND YOUR DECK")
  (push-surface 'break-in/break-in '((stakes . "ONE SLIP COSTS CREDITS, AND TRACE OR HULL.")) end-break-in))

(defn cell-heat (col row)
  (when heat
    (cell-write "HEAT" (+ col 8) row)
    (cell-gauge (+ col 18) row 20 (/ heat 100))))
