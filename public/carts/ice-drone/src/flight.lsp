;; The rules of flying. They tell the bus what happens and draw nothing.

(let drone-radius 17)
(let position nil)
(let velocity nil)
(let heading nil)       ; where the compass points, a unit vec
(let boosting nil)
(let hull 100)
(let charge 100)
(let chips 0)
(let has-core nil)
(let shots-taken 0)
(let flight-ticks 0)    ; 0 until the drone leaves its pad
(let landing nil)       ; success or failure, once the flight is over

(defn start-flight (contract)
  (open-facility (get 'facility contract 'depot) (get 'guards contract 1))
  (chart-course core-place)
  (set position pad-place)
  (set velocity (vec 0 0))
  (set boosting nil)
  (set-hull 100)
  (set charge 100)
  (set chips 0)
  (set has-core nil)
  (set shots-taken 0)
  (set flight-ticks 0)
  (set burnt-at nil)
  (set landing nil)
  (read-compass))

(defn read-compass () (set heading (vec-normalize (vec- (waypoint position) position))))

(defn within? (reach place) (< (vec-distance position place) reach))

(defn set-hull (level)
  (set hull (max 0 level))
  (emit 'hull-changed hull))

(defn damage (amount cause)
  (set-hull (- hull amount))
  (mark cause position)
  (emit 'damaged cause))

(defn move-drone ()
  (let corner (vec drone-radius drone-radius))
  (let size (* 2 drone-radius))
  (set position (vec+ (map-move facility (vec- position corner) size size velocity) corner))
  (let wall (map-hit))
  (when wall
    (let normal (vec-normalize wall))
    (let impact (abs (vec-dot velocity normal)))
    (set velocity (vec+ velocity (vec* normal (* impact (+ 1 rebound)))))
    (when (> impact safe-speed) (damage (* crash-damage (- impact safe-speed)) 'crash))))

(defn collect (pickup)
  (set pickups (without pickup pickups))
  (if (is (get 'kind pickup) 'cell)
      (set charge (min 100 (+ charge cell-charge)))
      (set chips (+ chips 1)))
  (emit 'collected pickup))

(defn take-core ()
  (set has-core t)
  (chart-course pad-place)
  (emit 'core-taken))

(defn can-ping? () (>= charge ping-charge))

(defn ping ()
  (set charge (- charge ping-charge))
  (dolist (hazard (append sentries lasers))
    (when (within? ping-range (get 'place hazard)) (put! 'jammed jam-ticks hazard)))
  (emit 'pinged))

(defn land (result)
  (set landing result)
  (set boosting nil)
  (when (is result 'failure) (mark 'wrecked position))
  (metric 'charge-left charge)
  (metric 'shots-taken shots-taken)
  (emit 'flight-over))

;; One tick. `stick` is a vec no longer than 1.
(defn fly (stick boost)
  (set flight-ticks (+ flight-ticks 1))
  (set boosting (and boost (> charge 0) (> (vec-length stick) 0)))
  (set velocity (vec* (vec+ velocity (vec* stick (* thrust (if boosting boost-power 1)))) glide))
  (set charge (max 0 (- charge hover-drain (if boosting boost-drain 0))))
  (when (= charge 0) (set-hull (- hull flat-damage)))
  (move-drone)
  (dolist (pickup pickups)
    (when (within? 40 (get 'place pickup)) (collect pickup)))
  (when (and (not has-core) (within? 48 core-place)) (take-core))
  (for-each run-sentry sentries)
  (for-each run-laser lasers)
  (read-compass)
  (cond ((= hull 0) (land 'failure))
        ((and has-core (within? 48 pad-place)) (land 'success))))
