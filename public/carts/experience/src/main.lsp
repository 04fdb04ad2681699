;; SALVAGE: catch the cores, dodge the mines. An experience surface runs 20 times a second.
(deftunable goal 10 (range 1 30) "Cores to catch")
(deftunable speed 22 (range 4 40) "Pixels a tick under key control")
(deftunable fall 8 (range 2 20) "Pixels a tick that the first things fall")

(defsprite tug (frame "#.........#" "#....#....#" "##..###..##" "#####o#####" ".#########." "..#..#..#.."))
(defsprite core (frame "..#.." ".###." "##o##" ".###." "..#..") (frame "..#.." ".###." "#####" ".###." "..#.."))
(defsprite mine (frame "#..#..#" ".#####." ".#ooo#." "##o#o##" ".#ooo#." ".#####." "#..#..#"))
(defsfx catch (volume 12 9 6) (notes E5 A5 E6))
(defsfx crash (slide 1) (volume 15 12 8 4) (noise 20) (notes C3 A2 F2 C2))

(let ship nil)    ; a vec
(let things nil)  ; each is (sprite . vec)
(let cores 0)
(let hull 0)

(defoutcome salvage
  (field result (enum full wrecked))
  (field cores (int 0 99))
  (commit (o) (add-credits (* (get 'cores o) (if (is (get 'result o) 'full) 25 5)))))

(defn axis (less more) (- (if (held? more) speed 0) (if (held? less) speed 0)))

(defn steer ()
  (set ship (vec (clamp (+ (vec-x ship) (pointer-dx) (axis 'left 'right)) 40 984)
                 (clamp (+ (vec-y ship) (pointer-dy) (axis 'up 'down)) 130 550))))

;; Moves a thing down, and gives nil once it is gone.
(defn advance (thing)
  (setcdr thing (vec+ (cdr thing) (vec 0 (+ fall (/ cores 2)))))
  (cond ((> (vec-distance (cdr thing) ship) 46) (< (vec-y (cdr thing)) 610))
        ((is (car thing) 'core) (set cores (+ cores 1)) (sfx 'catch) nil)
        (else (set hull (- hull 1)) (sfx 'crash) nil)))

(defsurface field experience
  (title "SALVAGE")
  (outcome salvage)
  (control left "STEER" PAD-4)
  (control right "STEER" PAD-6)
  (control up "STEER" PAD-2)
  (control down "STEER" PAD-8)
  (on-enter (args)
    (set ship (vec 512 480))
    (set things nil)
    (set cores 0)
    (set hull 3))
  (on-tick ()
    (steer)
    (when (is (mod (ticks) 7) 0)
      (set things (cons (cons (pick '(core mine)) (vec (+ 40 (rand-int 944)) 40)) things)))
    (set things (filter advance things))
    (debug-circle ship 46)
    (when (or (>= cores goal) (<= hull 0))
      (resolve 'result (if (<= hull 0) 'wrecked 'full) 'cores cores)))
  (on-draw ()
    (dotimes (i 40)
      (draw-text "." (mod (* i i 37) 1024) (mod (+ (* i 131) (* (ticks) (+ 1 (mod i 3)))) 584)))
    (dolist (thing things)
      (draw-sprite (car thing) (cdr thing) 'align 'center 'scale 6 'frame (/ (ticks) 4)))
    (draw-sprite 'tug ship 'align 'center 'scale 7))
  (on-hud ()
    (draw-panel 0 0 1024 88)
    (draw-text (format "CORES %d/%d" cores goal) 24 28 'align 'left 'scale 3)
    (draw-text (str "HULL " (string-repeat "■" hull)) 1000 28 'align 'right 'scale 3)
    (draw-text "STEER BY TRACKPOINT OR ←↑↓→. CATCH ♦, DODGE THE MINES." 512 74 'align 'bottom 'scale 2)))

(defbot pilot (surface)
  "Goes for the lowest core that it can still reach, by trackpoint."
  (let target (find (fn (thing) (and (is (car thing) 'core) (< (vec-y (cdr thing)) 500))) (reverse things)))
  (when target `((point ,(round (clamp (- (vec-x (cdr target)) (vec-x ship)) -40 40)) 0))))

(defn cart-init () (push-surface 'field))
