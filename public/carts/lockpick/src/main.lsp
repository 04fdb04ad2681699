;; LOCKPICK: the pins of a lock hold in one order only. Lift a wrong one, and all of them fall.
;;
;;   (push-surface 'lockpick/lock '((pins . 4) (slips . 5))
;;     (fn (o) (when (get 'opened o) (print "in"))))
;;
;; `pins` is from 2 to 6. `slips` is how many wrong lifts the pick survives, and one more snaps it. BACK cancels.

(defsprite pin (polygon 0 0 32 0 32 56 16 72 0 56))
(defsprite hook (polygon 0 26 520 26 528 0 536 0 532 36 0 36))
(defsprite glint (box 6 6) (box 4 4) (box 2 2))
(defsfx click (volume 13 6) (notes E6 E6))
(defsfx rattle (volume 12 6 10 4 7) (noise 9))
(defsfx snap (volume 15 10 5) (noise 3) (notes C7 C5 C3))
(defsfx swing (volume 12 12 12 10 8 5) (notes C5 E5 G5 C6 _ _))

(let order nil)         ; the pins, as they must be lifted
(let lifted nil)
(let under 0)           ; the pin that the pick is under
(let slips 0)           ; those that are left; -1 once the pick has snapped

(defn opened? () (is (length lifted) (length order)))
(defn picking? () (and (>= slips 0) (not (opened?))))
(defn pin-x (i) (+ 512 (* 72 (- i (/ (- (length order) 1) 2)))))

(defn lift ()
  (cond ((is under (nth order (length lifted)))
         (push! under lifted)
         (burst! 'glint (vec (pin-x under) 250))
         (sfx (if (opened?) 'swing 'click)))
        (else (set lifted nil)
              (dec! slips)
              (shake! 8)
              (sfx (if (picking?) 'rattle 'snap))))
  (unless (picking?) (after 12 (fn () (resolve 'opened (opened?))))))

(defn draw-pin (i)
  (let x (pin-x i))
  (let top (if (member i lifted) 206 256))
  (draw-panel (- x 22) 172 44 166)
  (dotimes (coil 6)
    (draw-link (- x 14) (lerp 178 top (/ coil 6)) (+ x 14) (lerp 178 top (/ (+ coil 0.6) 6)) 'weight 2))
  (draw-sprite 'pin x top 'align 'top 'shade (if (member i lifted) 1 0.5)))

(defoutcome picking
  (field opened bool))

(defsurface lock tactical
  (title "LOCKPICK")
  (offer)
  (see-through)
  (transition none)
  (outcome picking)
  (on-enter (args)
    (set order (shuffle (range 0 (clamp (floor (get 'pins args 4)) 2 6))))
    (set slips (clamp (floor (get 'slips args 5)) 0 20))
    (set lifted nil)
    (set under 0)
    (fade-scene 0.5))
  (command (PAD-4 repeat) (and (picking?) "MOVE") (set under (modulo (- under 1) (length order))))
  (command (PAD-6 repeat) (and (picking?) "MOVE") (set under (modulo (+ under 1) (length order))))
  (command EVAL (and (picking?) (not (member under lifted)) "LIFT") (lift))
  (command BACK (and (picking?) "LEAVE") (pop-surface))
  (on-hud ()
    (with-camera (shake-offset)
      (draw-panel 252 128 520 328 "LIFT THE PINS IN THEIR ORDER")
      (dotimes (i (length order)) (draw-pin i))
      (with-clip 254 330 516 50
        (when (>= slips 0) (draw-sprite 'hook (+ (pin-x under) 4) 340 'align 'top-right)))
      (draw-text (if (opened?) "OPEN" (< slips 0) "THE PICK SNAPS" (str "SLIPS LEFT: " slips)) 512 408 'scale 3 'align 'top)
      (draw-particles))))

(defn cart-init () (push-surface 'lock))

;;; A bot sees `order`, but asks it only what a player would have found out: whether a pin that it has tried held.

(let wrong nil)         ; the tries that slipped, each as (pins already lifted . pin)
(let wrong-in nil)      ; the `order` of the lock that those tries were made in

(defbot careful (surface)
  "Remembers every slip, and never makes the same one twice."
  (unless (is wrong-in order) (set wrong nil) (set wrong-in order))
  (let step (length lifted))
  (let slipped? (fn (i) (find (fn (old) (equal? old (cons step i))) wrong)))
  (let next (find (fn (i) (not (or (member i lifted) (slipped? i)))) (range 0 (length order))))
  (cond ((not (picking?)) nil)
        ((/= under next) 'PAD-6)
        (else (unless (is next (nth order step)) (push! (cons step next) wrong))
              'EVAL)))
