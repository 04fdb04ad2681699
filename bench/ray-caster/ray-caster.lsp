; A view down a maze, with a ray and a column of texture for each of the content area's 1,024 columns.

(defsprite brick
  (frame "oooooooooooooooo"
         "#######o########"
         "#######o########"
         "#######o########"
         "oooooooooooooooo"
         "###o###########o"
         "###o###########o"
         "###o###########o"
         "oooooooooooooooo"
         "#######o########"
         "#######o########"
         "#######o########"
         "oooooooooooooooo"
         "###o###########o"
         "###o###########o"
         "###o###########o"))
(defsprite slab (box 1 1))

(defmap maze (tile-size 16 16)
  (tile "#" brick solid)
  (rows "############"
        "#....#.....#"
        "#.##...##..#"
        "#.#.....#..#"
        "#......##..#"
        "#..#.......#"
        "#..##..#...#"
        "############"))

(defn draw-view (eye heading)
  ; The rays are long enough to cross the maze, and fan out along a flat screen, which keeps the walls straight.
  (let ahead (vec-rotate (vec 400 0) heading))
  (let step (vec-rotate (vec 0 0.5) heading))
  (dotimes (x 1024)
    (let ray (vec+ ahead (vec* step (- x 512))))
    (let hit (map-cast 'maze eye ray))
    (let point (car hit))
    (let face (car (cdr (cdr (cdr hit)))))
    (let side-on (or (is face 'left) (is face 'right)))
    (let depth (* (car (cdr hit)) (/ 400 (vec-length ray))))
    (draw-sprite 'brick x 292
                 'part (list (mod (if side-on (cdr point) (car point)) 16) 0 1 16)
                 'size (vec 1 (/ 12800 depth))
                 'align 'left
                 'shade (/ (if side-on 40 28) (+ depth 20)))))

(defsurface view experience
  (on-draw ()
    (draw-sprite 'slab 0 292 'size (vec 1024 292) 'shade 0.06)
    (draw-view (vec 84 60) (/ (ticks) 20))))

(defn cart-init () (push-surface 'view))
