;; Text at a size for reading, boxes and gauges, for the menus, which are made of cells.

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
