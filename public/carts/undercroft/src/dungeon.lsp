;; Making a floor, and what the hero sees of it. A cell is a vec of a column and a row.

(let cols 25)
(let rows 13)
(let last-depth 3)

;; Who lives on each floor, and what lies about there.
(let floors '((rat rat rat skeleton tonic chest hermit)
              (rat rat skeleton skeleton skeleton tonic flash chest)
              (rat skeleton skeleton wraith wraith tonic chest hermit)))

(let foes
  ;; kind     health  harm
  '((rat      2       1)
    (skeleton 4       2)
    (wraith   7       3)))

(let depth 0)
(let dungeon nil)       ; three maps: the floor as it is,
(let known nil)         ; the cells that have been seen,
(let lit nil)           ; and those in sight now
(let wary nil)          ; a foe is in sight
(let hero nil)
(let things nil)        ; all but the hero. Each is a record of its kind, its cell and, for a foe, its health

(defn make-thing (kind cell)
  (record 'kind kind 'cell cell 'from cell 'health (car (get kind foes)) 'awake nil))

(defn cell-of (thing) (get 'cell thing))
(defn foe? (thing) (get 'health thing))
(defn at (cell among) (find (fn (thing) (equal? (cell-of thing) cell)) among))
(defn tile-at (level cell) (map-tile level (car cell) (cdr cell)))
(defn in-sight? (thing) (tile-at lit (cell-of thing)))

(defn look ()
  (set lit (make-map 'stone cols rows))
  (dolist (cell (map-fov dungeon (cell-of hero) 6))
    (let tile (tile-at dungeon cell))
    (map-set! lit (car cell) (cdr cell) tile)
    (map-set! known (car cell) (cdr cell) tile))
  (set wary (and (any? in-sight? (filter foe? things)) t)))

;; Digs out the rectangle between two cells. Rock with a floor below it shows its bricks.
(defn dig (a b)
  (for (row (min (cdr a) (cdr b)) (+ (max (cdr a) (cdr b)) 1))
    (for (col (min (car a) (car b)) (+ (max (car a) (car b)) 1))
      (map-set! dungeon col row (if (chance? 0.12) 'rubble 'flags))
      (when (is (map-tile dungeon col (- row 1)) 'rock) (map-set! dungeon col (- row 1) 'bricks)))))

;; The map is cut into six plots, and each gets a room, as (top left . bottom right).
(defn dig-room (plot)
  (let corner (vec+ plot (vec (rand-between 1 3) (rand-between 1 2))))
  (let room (cons corner (vec+ plot (vec (rand-between 6 7) (rand-between 4 5)))))
  (dig (car room) (cdr room))
  room)

(defn cell-in (room)
  (vec (rand-between (car (car room)) (car (cdr room))) (rand-between (cdr (car room)) (cdr (cdr room)))))

(defn dig-passage (room other)
  (let from (cell-in room))
  (let to (cell-in other))
  (let bend (vec (car to) (cdr from)))
  (dig from bend)
  (dig bend to))

;; No two things start side by side, and only a foe may start at a room's edge, so that nothing blocks a way through.
(defn place-thing (kind rooms)
  (let cell nil)
  (while (or (not cell) (any? (fn (thing) (< (vec-distance (cell-of thing) cell) 1.5)) things))
    (let room (pick rooms))
    (set cell (cell-in (if (get kind foes) room (cons (vec+ (car room) (vec 1 1)) (vec- (cdr room) (vec 1 1)))))))
  (push! (make-thing kind cell) things))

(defn make-floor ()
  (set dungeon (make-map 'stone cols rows 'rock))
  (set known (make-map 'stone cols rows))
  ;; The plots go round in a ring. The hero starts in a top corner, and the way on is across from it.
  (let plots '((0 . 0) (8 . 0) (16 . 0) (16 . 6) (8 . 6) (0 . 6)))
  (let start (pick '(0 2)))
  (let rooms (map dig-room (append (drop plots start) (take plots start))))
  (dotimes (i 6) (dig-passage (nth rooms i) (nth rooms (mod (+ i 1) 6))))
  (put! 'cell (cell-in (car rooms)) hero)
  (put! 'from (cell-of hero) hero)
  (set things nil)
  (place-thing (if (is depth last-depth) 'shrine 'hatch) (list (nth rooms 3)))
  (dolist (kind (reverse (nth floors (- depth 1)))) (place-thing kind (cdr rooms)))
  (look))
