;; What the rules' events look and sound like. Nothing here changes the game.

(let effects nil)                       ; each is (first-tick ticks draw), and draw is given how far along it is
(let labels nil)                        ; the same, drawn over them
(let falling nil)                       ; the ball that was dropped last, until it lands
(let shown-score (make-tween 0))
(let shown-line (make-tween 0))

(defn add-effect (duration draw) (push! (list (ticks) duration draw) effects))

(defn progress (effect) (/ (- (ticks) (nth effect 0)) (nth effect 1)))

(defn running? (effect) (< (progress effect) 1))

(defn draw-effects ()
  (dolist (effect (append effects (reverse labels)))
    ((nth effect 2) (progress effect))))

(defn reset-effects ()
  (set effects nil)
  (set labels nil)
  (set falling nil)
  (calm!)
  (tween-set! shown-score 0)
  (tween-set! shown-line (line-y)))

(defn add-sparks (place radius)
  (let rays (+ 5 (floor (/ radius 8))))
  (let turn (ticks))
  (add-effect 10
    (fn (along)
      (let reach (vec (+ radius (* (+ 24 (/ radius 2)) (ease 'out-cubic along))) 0))
      (dotimes (ray rays)
        (draw-sprite 'spark (vec+ place (vec-rotate reach (+ turn (/ (* tau ray) rays))))
                     'frame (* 4 along) 'scale 3 'align 'center)))))

(defn add-shockwave (tier place)
  (add-effect 4
    (fn (along)
      (draw-sprite 'shockwave place 'frame (min 8 (+ tier (* 2 along))) 'align 'center 'fade (* 0.8 along)))))

;; Text on a plate of its own, so that it can be read over any planet.
(defn draw-label (text place scale)
  (let w (+ (text-width text scale) 12))
  (let h (+ (* 8 scale) 12))
  (draw-panel (vec- place (vec (/ w 2) (/ h 2))) w h)
  (draw-text text (vec+ place (vec 1 1)) 'scale scale 'align 'center))

(defn add-label (text place scale duration)
  (let draw (fn (along) (draw-label text (vec- place (vec 0 (* 36 (ease 'out-cubic along)))) scale)))
  (push! (list (ticks) duration draw) labels))

(defn add-points (text tier place)
  (add-label text (vec (vec-x place) (max (+ jar-top 50) (- (vec-y place) (tier-radius tier)))) 2 16)
  (ease-to shown-score score 8 'out-quad))

(defn show-merge (tier place points links)
  (sfx (nth chimes tier))
  (add-shockwave tier place)
  (add-sparks place (tier-radius tier))
  (add-points (if (> links 1) (str "+" points " ×" links) (str "+" points)) tier place)
  (when (> tier 3) (shake! (* 1.5 (- tier 3)))))

(defn show-burst (tier place points)
  (sfx 'pop)
  (add-shockwave tier place)
  (add-sparks place (/ (tier-radius tier) 2))
  (when (> points 0) (add-points (str "+" points) 0 place)))

(defn show-event (topic payload)
  (case topic
    (dropped (sfx 'release) (set falling payload))
    (merged (apply show-merge payload))
    (burst (apply show-burst payload))
    (shaken (sfx 'rumble) (shake! 14))
    (levelled (sfx 'level-up)
              (ease-to shown-line (line-y) 16 'out-bounce)
              (add-label (str "LEVEL " payload) (vec 512 230) 3 30))
    (won (music 'sunrise) (shake! 16))
    (overflowed (music 'eclipse) (sfx 'rumble) (shake! 10))))

(defn hurried? () (and (not result) (< (- (patience) waited) 40) (> waited 0)))

(defn tick-effects ()
  (set effects (filter running? effects))
  (set labels (filter running? labels))
  (when (and falling (< (body-vy falling) 8))
    (set falling nil)
    (when (zero? chain-left) (sfx 'thud)))
  (set-camera (shake-offset))
  (when (and (not result) (zero? (mod (ticks) 10)))
    (cond ((> danger 8) (sfx 'alarm))
          ((hurried?) (sfx 'hurry)))))
