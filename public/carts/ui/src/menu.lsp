;; A menu in the middle of the screen.
;;
;;   (push-surface 'ui/menu '((title . "CAMP") (items "REST" "COOK" "GO ON"))
;;     (fn (o) (when o (print (get 'index o) (get 'item o)))))
;;
;; `index` is the item to start on. BACK cancels the menu, unless it is `required`.

(defsfx tick (volume 8 4) (notes A5 A5))
(defsfx confirm (volume 10 9 5) (notes E5 A5 A5))

;; Arguments that are not a record, such as a plain string or list, are taken as the value of the field `key`.
(defn as-record (key args)
  (if (and args (or (atom args) (atom (car args)))) (list (cons key args)) args))

;; A field as text, with all the digits of a whole number. One that is nil counts as left out.
(defn as-text (value) (pad-text-left value 0))
(defn text-in (args key default) (as-text (or (get key args) default)))

;;; A list to choose from, which the dialogue has too. Each surface keeps its own, as (cursor . items).

(defn make-picker (items index)
  (cons (clamp (floor index) 0 (max 0 (- (length items) 1))) (map as-text items)))

(defn move-picker (picker by)
  (let n (length (cdr picker)))
  (setcar picker (mod (+ (car picker) by n) n))
  (sfx 'tick))

(defn resolve-picker (picker)
  (sfx 'confirm)
  (resolve 'index (car picker) 'item (or (nth (cdr picker) (car picker)) "")))

(defn picker-width (picker)
  (+ 80 (fold-left (fn (widest item) (max widest (text-width item 2))) 0 (cdr picker))))

(defn picker-rows (picker) (min 10 (length (cdr picker))))

;; A long list scrolls, with the cursor in the middle.
(defn draw-picker (picker x y width)
  (let rows (picker-rows picker))
  (let hidden (- (length (cdr picker)) rows))
  (let first (clamp (- (car picker) 5) 0 hidden))
  (dotimes (row rows)
    (let top (+ y (* row 32)))
    (with-clip x top (- width 32) 32
      (draw-text (nth (cdr picker) (+ first row)) (+ x 40) (+ top 8) 'scale 2))
    (when (is (+ first row) (car picker))
      (draw-text "►" (+ x 16) (+ top 8) 'scale 2)
      (draw-link (+ x 8) (+ top 15) (+ x width -9) (+ top 15) 'weight 28 'ink 'xor)))
  (when (> first 0) (draw-text "▲" (+ x width -28) (+ y 8) 'scale 2))
  (when (< first hidden) (draw-text "▼" (+ x width -28) (+ y (* rows 32) -24) 'scale 2)))

;;; The menu

(let menu-terms nil)
(let menu-picker nil)

(defoutcome choice
  (field index int)
  (field item string))

(defsurface menu tactical
  (title "MENU")
  (offer)
  (see-through)
  (transition none)
  (outcome choice)
  (on-enter (args)
    (set args (as-record 'items args))
    (set menu-terms args)
    (set menu-picker (make-picker (get 'items args '("YES" "NO")) (or (get 'index args) 0)))
    (fade-scene 0.5))
  (command (PAD-2 repeat) (and (cdr menu-picker) "UP") (move-picker menu-picker -1))
  (command (PAD-8 repeat) (and (cdr menu-picker) "DOWN") (move-picker menu-picker 1))
  (command EVAL (and (cdr menu-picker) "CHOOSE") (resolve-picker menu-picker))
  (command ENTER (and (cdr menu-picker) "") (resolve-picker menu-picker))
  (command BACK (and (not (and (get 'required menu-terms) (cdr menu-picker))) "CANCEL") (pop-surface))
  (on-hud ()
    (let heading (text-in menu-terms 'title "CHOOSE"))
    (let width (clamp (max (picker-width menu-picker) (+ (text-width heading 2) 32)) 240 1008))
    (let height (+ 46 (* 32 (picker-rows menu-picker))))
    (let corner (vec (- 512 (/ width 2)) (- 292 (/ height 2))))
    (draw-panel corner width height heading)
    (draw-picker menu-picker (car corner) (+ (cdr corner) 36) width)))
