;; Text at a size for reading.

(defn write (text x y) (draw-text text x y 'scale 2))
(defn write-centred (text x y) (draw-text text x y 'scale 2 'align 'top))
(defn write-right (text x y) (draw-text text x y 'scale 2 'align 'top-right))

;; Text on a black plate, so that it reads over anything.
(defn write-tag (text x y)
  (let width (+ (text-width text 2) 10))
  (draw-panel (- x (/ width 2) 1) (- y 5) width 24)
  (draw-text text x y 'scale 2 'align 'top))

;; The frame of each key's cap in keys.png, and its width.
(let caps '((CAR 0 . 58) (CDR 1 . 58) (CONS 2 . 74) (NIL 3 . 58) (EVAL 4 . 74) (APPLY 5 . 90)
            (BACK 6 . 74) (INFO 7 . 74) (QUOTE 8 . 90) (ENTER 9 . 90) (arrows 10 . 74)))

;; Gives the x of whatever follows the cap.
(defn write-cap (key x y)
  (let cap (get key caps))
  (draw-sprite 'cap x (- y 5) 'frame (car cap))
  (+ x (cdr cap) 8))

(defn write-key (key action x y) (draw-text action (write-cap key x y) y 'scale 2))
