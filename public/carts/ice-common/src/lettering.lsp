;; Text at a size for reading.

(defn write (text x y) (draw-text text x y 'scale 2))
(defn write-centred (text x y) (draw-text text x y 'scale 2 'align 'top))
(defn write-right (text x y) (draw-text text x y 'scale 2 'align 'top-right))

;; Text on a black plate, so that it reads over anything.
(defn write-tag (text x y)
  (let width (+ (text-width text 2) 10))
  (draw-panel (- x (/ width 2) 1) (- y 5) width 24)
  (draw-text text x y 'scale 2 'align 'top))

;; The caps in keys.png, in order. Each is as wide as its name, and DPAD shows the four arrows.
(let caps '(CAR CDR CONS NIL EVAL APPLY BACK INFO QUOTE ENTER DPAD LAMBDA))

(defn write-key (key text x y)
  (draw-sprite 'cap x (- y 5) 'frame (index-of key caps))
  (write text (+ x (text-width key 2) 18) y))
