;; The hunt runs under every screen. Its heat rises with time and with noise, and at 100 it breaks in.

(deftunable hunt-period 40 (range 1 200) "Ticks for the hunt to gain a point of heat")
(deftunable menu-heat 0.5 (range 0 1 0.1) "The share of that which it gains on menus")
(deftunable sweep-heat 20 (range 5 50 5) "Heat between the sweeps that stir the board")
(deftunable shot-heat 6 (range 0 50) "Heat for being shot by a sentry")
(deftunable core-heat 15 (range 0 100) "Heat for lifting the core")
(deftunable trace-heat 0.25 (range 0 1 0.05) "Heat for each point of trace left in the network")
(deftunable break-in-trace 12 (range 0 60) "Trace for losing a break-in on the board")
(deftunable break-in-damage 20 (range 0 100) "Hull for losing one in flight")

(let heat nil)   ; nil when a surface is played alone, with no hunt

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

(deftask hunt (every hunt-period)
  (add-heat (if (member (current-surface) '(board/ice-board drone/drone)) 1 menu-heat)))

(deflistener loud-exit board-over (ending) (add-heat (* (car ending) trace-heat)))
(deflistener loud-shot sentry-fired (place) (add-heat shot-heat))
(deflistener loud-theft core-taken (payload) (add-heat core-heat))

(deflistener hunt-warning hunt-sweep (level)
  (notify (format (if (< level 75) "THE HUNT IS CLOSING IN: %d%%" "THE HUNT IS AT %d%%. AT 100 IT BREAKS IN") (floor level)))
  (sfx 'warning)
  (redraw))

(defn end-break-in (o)
  (set-heat 0)
  (emit 'break-in-over)
  (unless (get 'repelled o)
    (emit 'add-trace break-in-trace)
    (emit 'lose-hull break-in-damage)))

(deflistener hunt-arrival hunt-arrived (payload)
  (notify "THE HUNT HAS FOUND YOUR DECK")
  (push-surface 'break-in/break-in '((stakes . "ONE SLIP COSTS CREDITS, AND TRACE OR HULL.")) end-break-in))

(defn cell-heat (col row)
  (when heat
    (cell-write "THE HUNT" col row)
    (cell-gauge (+ col 18) row 20 (/ heat 100))))
