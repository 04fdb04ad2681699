;; Help for planner, seer and explore: fly where the compass points, and spare the hull.

;; How far it is along the charted course, in squares. Off the chart, it is as far as from the compass's next square.
(defn squares-to-go ()
  (let place (waypoint position))
  (let squares (/ (vec-distance position place) square))
  (while (/= (square-at place) (square-at destination))
    (set place (hash-ref course (square-at place) destination))
    (set squares (+ squares 1)))
  squares)

(defsearch drone
  (score (- (+ (if has-core 150 0) (/ hull 5)) (squares-to-go)))
  (moves (append (map (fn (speed) (list (steer (vec* heading speed)))) '(8 11))
                 (append (when (laser-ahead?) (list (list (steer (vec 0 0)))))
                         (when (and (can-ping?) (any? (fn (sentry) (> (get 'lock sentry) 0)) sentries)) '(INFO))))))
