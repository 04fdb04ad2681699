;; How Wick, the candle, moves. Speeds are in pixels a tick, and a tile is 32 pixels.

(deftunable run-speed 11 (range 6 16) "Pixels a tick at a full run")
(deftunable grip 4 (range 1 11) "Speed gained or lost in a tick")
(deftunable gravity 4 (range 2 6 0.5) "Falling speed gained in a tick")
(deftunable jump-speed 28 (range 20 40) "Upward speed as a jump begins")
(deftunable coyote-ticks 3 (range 0 6) "A jump still works this long after running off an edge")
(deftunable buffer-ticks 3 (range 0 6) "A jump that is pressed this long before landing is kept")

(let width 24)
(let height 36)

(let x 0)               ; the top left of his box
(let y 0)
(let vx 0)
(let vy 0)
(let facing 1)
(let footing 0)         ; ticks left in which he may jump
(let wish 0)            ; ticks left in which a press of jump still counts
(let sprung nil)        ; a spring threw him, so letting go of the key does not cut the jump short

(defn feet () (vec (+ x (/ width 2)) (+ y height)))

(defn stand-at (place)
  (set x (- (car place) (/ width 2)))
  (set y (- (cdr place) height))
  (set vx 0)
  (set vy 0))

(defn leap (speed sound)
  (set vy (- 0 speed))
  (set footing 0)
  (set wish 0)
  (set sprung (is sound 'spring))
  (sfx sound))

(defn land ()
  (when (> vy 16)
    (squash)
    (burst! 'dust (feet) 'count 6 'reach 36 'ticks 6 'angle (/ pi -2) 'spread 3.4 'scale 4)
    (sfx 'thud))
  (set footing (+ coyote-ticks 1)))

(defn steer-hero ()
  (let way (held-axis 'left 'right))
  (unless (zero? way) (set facing way))
  (set vx (move-toward vx (* way run-speed) grip))
  (set vy (min (+ vy gravity) 28))
  (unless (or sprung (held? 'jump)) (set vy (max vy -10)))
  (set wish (if (pressed? 'jump) (+ buffer-ticks 1) (max 0 (- wish 1))))
  (when (and (> wish 0) (> footing 0)) (leap jump-speed 'jump)))

(defn move-hero ()
  (let to (map-move level x y width height vx vy 'drop (held? 'drop)))
  (let wall (or (map-hit) (vec 0 0)))
  (set x (car to))
  (set y (cdr to))
  (set footing (max 0 (- footing 1)))
  (when (< (cdr wall) 0) (land))
  (unless (zero? (car wall)) (set vx 0))
  (unless (zero? (cdr wall)) (set vy 0)))
