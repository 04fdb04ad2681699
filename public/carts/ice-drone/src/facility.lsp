;; The facility: what its Tiled map holds, and the way through it.
;; Objects are told apart by class. One with a `guards` property appears only on contracts with that many.

(let facility 'depot)
(let pad-place nil)
(let core-place nil)
(let pickups nil)
(let sentries nil)
(let lasers nil)

(defn centre-of (object)
  (vec (+ (get 'x object) (/ (get 'w object) 2)) (+ (get 'y object) (/ (get 'h object) 2))))

(defn radians (degrees) (/ (* degrees pi) 180))

(defn make-pickup (object)
  (list (cons 'place (centre-of object)) (cons 'kind (string->symbol (get 'type object)))))

(defn make-sentry (object)
  (let facing (radians (get 'facing object 0)))
  (list (cons 'place (centre-of object)) (cons 'facing facing) (cons 'arc (radians (get 'arc object 60)))
        (cons 'angle facing) (cons 'phase (* (rand) tau)) (cons 'lock 0) (cons 'jammed 0)))

;; The beam runs along the longer side of the object's rectangle.
(defn make-laser (object)
  (let place (centre-of object))
  (let half (if (> (get 'w object) (get 'h object)) (vec (/ (get 'w object) 2) 0) (vec 0 (/ (get 'h object) 2))))
  (list (cons 'place place) (cons 'from (vec- place half)) (cons 'to (vec+ place half))
        (cons 'phase (rand-int 100)) (cons 'jammed 0)))

(defn open-facility (name guards)
  (let present (filter (fn (object) (<= (get 'guards object 0) guards)) (map-objects name)))
  (let of-class (fn (class) (filter (fn (object) (is (str (get 'type object)) class)) present)))
  (set facility name)
  (set pad-place (centre-of (car (of-class "pad"))))
  (set core-place (centre-of (car (of-class "core"))))
  (set pickups (map make-pickup (append (of-class "cell") (of-class "chip"))))
  (set sentries (map make-sentry (of-class "sentry")))
  (set lasers (map make-laser (of-class "laser"))))

(defn wall-between (from to) (map-raycast facility from (vec- to from)))

;;; The compass. The map is cut into squares, and each open one knows the next on the way.

(let square 64)
(let course nil)
(let destination nil)

(defn square-at (place)
  (+ (floor (/ (car place) square)) (* (ceil (/ (map-width facility) square)) (floor (/ (cdr place) square)))))

(defn chart-course (to)
  (let middle (fn (n) (* square (+ (floor (/ n square)) 0.5))))
  (let frontier (list (vec (middle (car to)) (middle (cdr to)))))
  (set destination to)
  (set course (make-hash-table))
  (hash-set! course (square-at to) to)
  (while frontier
    (let reached nil)
    (dolist (place frontier)
      (dolist (direction (values directions))
        (let next (vec+ place (vec* direction square)))
        (unless (or (map-solid? facility (- (car next) 24) (- (cdr next) 24) 48 48) (hash-has? course (square-at next)))
          (hash-set! course (square-at next) place)
          (set reached (cons next reached)))))
    (set frontier reached)))

(defn room-to-fly? (from to)
  (let side (vec-rotate (vec* (vec-normalize (vec- to from)) 26) (/ pi 2)))
  (not (or (wall-between (vec+ from side) (vec+ to side)) (wall-between (vec- from side) (vec- to side)))))

;; The furthest of the next few squares that can be flown to in a straight line.
(defn waypoint (from)
  (let best (hash-ref course (square-at from) destination))
  (dotimes (_ 3)
    (let next (hash-ref course (square-at best) destination))
    (when (room-to-fly? from next) (set best next)))
  best)
