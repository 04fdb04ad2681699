;; What is in a level, and what touching it does. The levels are Tiled maps. Tiles have the classes hurt, spring and
;; ember, and objects have the classes start, lamp, beetle, sign and beacon.

(deftunable first-lives 5 (range 1 9) "Lives at the start")

(let levels '(roofs canal lighthouse))

(let stage 0)           ; which of them
(let level nil)
(let lamps nil)
(let beetles nil)
(let signs nil)
(let beacon nil)
(let home nil)          ; where he comes back: the start, or the lamp that he lit last
(let lives 0)
(let embers 0)
(let state nil)         ; playing, snuffed or cleared

(defn objects-of (class) (filter (fn (object) (is (get 'type object) class)) (map-objects level)))

(defn foot-of (object) (vec (+ (get 'x object) (/ (get 'w object) 2)) (+ (get 'y object) (get 'h object))))

;; A beetle walks to and fro along the bottom of its object.
(defn make-beetle (object)
  (let left (+ (get 'x object) 16))
  (record 'x left 'y (cdr (foot-of object)) 'speed 3 'left left 'right (+ left (get 'w object) -32)))

(defn come-back ()
  (stand-at home)
  (set state 'playing))

(defn start-level (number)
  (set stage number)
  (set level (nth levels stage))
  (map-reset! level)
  (set lamps (map (fn (object) (record 'place (foot-of object) 'lit nil)) (objects-of 'lamp)))
  (set beetles (map make-beetle (objects-of 'beetle)))
  (set signs (map (fn (object) (cons (foot-of object) (get 'text object))) (objects-of 'sign)))
  (set beacon (foot-of (car (objects-of 'beacon))))
  (set home (foot-of (car (objects-of 'start))))
  (come-back)
  (show-level)
  (music 'rooftops 'transpose (* 2 stage)))

(defn finish (result) (resolve 'result result 'level (+ stage 1) 'embers embers 'lives lives))

(defn snuff ()
  (set state 'snuffed)
  (dec! lives)
  (mark 'snuffed (feet))
  (shake! 12)
  (burst! 'spark (feet) 'count 14 'reach 120 'ticks 14 'fall 90 'scale 4)
  (sfx 'snuff)
  (cond ((> lives 0) (after 14 come-back))
        (else (music 'darkness) (after 50 (fn () (finish 'dark))))))

(defn light-beacon ()
  (set state 'cleared)
  (set vx 0)
  (burst! 'spark (vec- beacon (vec 0 110)) 'count 24 'reach 260 'ticks 30 'fall 120 'scale 4)
  (music 'ablaze)
  (cond ((nth levels (+ stage 1))
         (commit-outcome 'progress 'level (+ stage 2))
         (after 40 (fn () (start-level (+ stage 1)))))
        (else (after 60 (fn () (finish 'lit))))))

(defn light-lamp (lamp)
  (put! 'lit t lamp)
  (set home (get 'place lamp))
  (burst! 'spark (vec- home (vec 0 76)) 'count 10 'reach 72 'scale 4)
  (sfx 'kindle))

;; Every twentieth ember gives a life, and the sound rises in pitch as that one comes nearer.
(defn take-ember (col row)
  (map-set! level col row nil)
  (inc! embers)
  (when (zero? (mod embers 20)) (inc! lives))
  (burst! 'spark (vec (* 32 (+ col 0.5)) (* 32 (+ row 0.5))) 'count 4 'reach 28 'ticks 6 'scale 3)
  (sfx 'ember 'transpose (floor (/ (mod embers 20) 2))))

;; Is he touching a thing of this size that stands at `place`?
(defn touching? (place w h) (rects-overlap? x y width height (- (car place) (/ w 2)) (- (cdr place) h) w h))

(defn beetle-place (beetle) (vec (get 'x beetle) (get 'y beetle)))

(defn walk-beetle (beetle)
  (inc! (get 'x beetle) (get 'speed beetle))
  (unless (and (< (get 'left beetle) (get 'x beetle)) (< (get 'x beetle) (get 'right beetle)))
    (put! 'speed (- 0 (get 'speed beetle)) beetle)))

(defn stomp (beetle)
  (pull! beetle beetles)
  (leap jump-speed 'stomp)
  (shake! 4)
  (burst! 'dust (beetle-place beetle) 'reach 56 'fall 30 'scale 4))

;; Spikes and springs fill the lower half of their tiles, so his feet must be that far in.
(defn sunk-in? (class) (map-touching level (+ x 6) y (- width 12) (- height 16) class))

(defn touch-things (falling)
  (let beetle (find (fn (each) (touching? (beetle-place each) 28 20)) beetles))
  (dolist (cell (map-touching level x y width height 'ember)) (take-ember (car cell) (nth cell 1)))
  (dolist (lamp lamps)
    (when (and (not (get 'lit lamp)) (touching? (get 'place lamp) 32 160)) (light-lamp lamp)))
  (cond ((and beetle falling) (stomp beetle))
        ((or beetle (sunk-in? 'hurt)) (snuff))
        ((sunk-in? 'spring) (leap 42 'spring))
        ((and (> footing 0) (touching? beacon 96 96)) (light-beacon))))

(defn play-level ()
  (for-each walk-beetle beetles)
  (when (is state 'playing)
    (let before y)
    (steer-hero)
    (move-hero)
    (touch-things (> y before))))
