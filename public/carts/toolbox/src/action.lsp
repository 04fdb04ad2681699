;; Steering, cameras, shake and particles. Shake and particles run on tweens, so they need no code in on-tick, they
;; keep a tactical surface drawing while they last, and they leave the game's random numbers alone.

;; -1, 0 or 1, by which of two controls is held: (held-axis 'left 'right).
(defn held-axis (less more) (- (if (held? more) 1 0) (if (held? less) 1 0)))

;; The camera that has a place in the middle of the screen, as nearly as the map's edges allow.
(defn camera-on (level place)
  (vec (max 0 (min (- (car place) 512) (- (map-width level) 1024)))
       (max 0 (min (- (cdr place) 292) (- (map-height level) 584)))))

(let %tremor (make-tween 0))

;; Starts a shake of that many pixels, which dies away in 10 ticks.
(defn shake! (pixels)
  (tween-set! %tremor (max pixels (tween-value %tremor)))
  (ease-to %tremor 0 10 'out-quad))

;; How far the shake moves the picture in this tick. Add it to the camera.
(defn shake-offset ()
  (let pixels (tween-value %tremor))
  (vec (* pixels (sin (* 2.6 (ticks)))) (* 0.5 pixels (cos (* 2.1 (ticks))))))

(let %bursts nil)

;; Throws particles out from a vec, each running once through the sprite's frames.
;; The options are count, reach, ticks, fall, angle, spread and scale: (burst! 'spark place 'count 12).
(defn burst! (sprite place . options)
  (let burst (%record options))
  (let age (make-tween 0))
  (ease-to age 1 (get 'ticks burst 10))
  (set %bursts (cons (list age sprite place burst) (remove (fn (old) (tween-done? (car old))) %bursts))))

(defn %draw-burst (tween sprite place burst)
  (let age (tween-value tween))
  (let n (if (< age 1) (get 'count burst 8) 0))
  (dotimes (i n)
    ;; The golden ratio scatters the speeds evenly.
    (let far (* (get 'reach burst 48) (ease 'out-quad age) (- 1 (mod (* i 0.371) 0.6))))
    (let way (+ (get 'angle burst 0) (* (get 'spread burst tau) (- (/ (+ i 0.5) n) 0.5))))
    (draw-sprite sprite (vec+ place (vec-rotate (vec far 0) way) (vec 0 (* (get 'fall burst 0) age age)))
                 'frame (* age (sprite-frames sprite)) 'scale (get 'scale burst) 'align 'center)))

;; Call it in on-draw.
(defn draw-particles () (dolist (burst %bursts) (apply %draw-burst burst)))

;; Ends all particles and the shake, as a new level should.
(defn calm! ()
  (set %bursts nil)
  (tween-set! %tremor 0))
