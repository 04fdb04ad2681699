;; What moves for show in the facility: the camera, the drone's wake, and flashes that answer the rules' events.

(let focus nil)      ; the point that the camera follows
(let camera nil)
(let towed nil)      ; the core, on its rope
(let shake 0)
(let wake nil)       ; the drone's last few positions, newest first
(let flashes nil)    ; records of kind, place and the tick they began

(let flash-ticks 8)

(defn flash (kind place)
  (set flashes (cons (list (cons 'kind kind) (cons 'place place) (cons 'began (ticks))) flashes)))

(defn flash-age (each) (- (ticks) (get 'began each)))

;; Time goes on under a break-in, so a flash can grow old without a tick of the drone's.
(defn live-flashes () (filter (fn (each) (< (flash-age each) flash-ticks)) flashes))

(defn reset-camera ()
  (set focus position)
  (set shake 0)
  (set wake nil)
  (set flashes nil)
  (set-scene facility)
  (follow-drone))

;; The camera looks ahead of the drone, and stops where the map's edge meets the HUD.
(defn follow-drone ()
  (set focus (lerp focus (vec+ position (vec* velocity 14)) 0.16))
  (set towed (if has-core (move-toward position towed 56) core-place))
  (set shake (* shake -0.7))
  (set wake (take (cons position wake) 9))
  (set flashes (live-flashes))
  (set camera (vec (+ (clamp (- (car focus) 512) 0 (max 0 (- (map-width facility) 1024))) (round shake))
                   (clamp (- (cdr focus) 292) -44 (max 0 (- (map-height facility) 548)))))
  (set-camera camera))

(defn play-flight-music () (play-tune (if has-core 'hunted 'airborne)))

(defn show-flight-event (topic detail)
  (case topic
    (damaged (set shake 12)
             (flash 'burst position)
             (sfx (if (is detail 'crash) 'thud 'zap)))
    (spotted (sfx 'warning))
    (sentry-fired (flash 'shot detail))
    (pinged (flash 'ping position) (sfx 'sonar))
    (collected (flash (get 'kind detail) (get 'place detail)) (sfx 'prize))
    (core-taken (flash 'wave core-place) (set shake 16) (sfx 'siren) (play-flight-music))
    (flight-over (flash (if (is landing 'success) 'wave 'burst) position)
                 (play-tune (if (is landing 'success) 'victory 'defeat))
                 (when (is landing 'failure) (sfx 'blast)))))
