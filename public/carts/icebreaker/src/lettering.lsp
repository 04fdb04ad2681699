;; Text at a size for reading, in pixels and in cells.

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

(defn cell-write (text col row) (cell-print-big col row 1 0 text 2))
(defn cell-write-right (text col row) (cell-write text (- col (/ (text-width text 2) 8)) row))

(defn cell-write-centred (text row scale)
  (cell-print-big (- 64 (floor (/ (text-width text scale) 16))) row 1 0 text scale))

(defn cell-box (col row width height title)
  (let rule (string-repeat "─" (- width 2)))
  (cell-print col row 1 0 (str "┌" rule "┐"))
  (dolist (side (range (+ row 1) (+ row height)))
    (cell-print col side 1 0 "│")
    (cell-print (+ col width -1) side 1 0 "│"))
  (cell-print col (+ row height) 1 0 (str "└" rule "┘"))
  (cell-write (str " " title " ") (+ col 2) row))

(defn cell-gauge (col row width fraction)
  (let lit (round (* width (clamp fraction 0 1))))
  (let bar (str (string-repeat "█" lit) (string-repeat "░" (- width lit))))
  (cell-print col row 1 0 bar)
  (cell-print col (+ row 1) 1 0 bar))
