;; A dialogue box along the bottom of the screen.
;;
;;   (push-surface 'ui/dialogue '((speaker . "GUARD") (text . "WHO GOES THERE?") (choices "A FRIEND" "NOBODY"))
;;     (fn (o) (when o (print (get 'item o)))))
;;
;; `text` is a string, or a list of them that each begin a page. With no `choices`, the index is 0 and the item is "".

(let speaker nil)
(let pages nil)                 ; those that are left, each a list of lines
(let replies nil)               ; a picker
(let typed (make-tween 0))      ; how many of the page's glyphs are on show

(defn paginate (text)
  (let found nil)
  (dolist (part (if (pair? text) text (list text)))
    (let lines (or (wrap-text part 59) '("")))
    (while lines
      (set found (cons (take lines 4) found))
      (set lines (drop lines 4))))
  (reverse found))

(defn type-page ()
  (let glyphs (text-length (join (car pages) "")))
  (tween-set! typed 0)
  (ease-to typed glyphs (ceil (/ (+ glyphs 1) 4))))

(defn asking? () (and (cdr replies) (not (cdr pages)) (tween-done? typed)))

(defn go-on ()
  (cond ((not (tween-done? typed)) (tween-set! typed 999))
        ((cdr pages) (set pages (cdr pages)) (sfx 'tick) (type-page))
        (else (resolve-picker replies))))

(defn draw-page ()
  (let left (floor (tween-value typed)))
  (let y 466)
  (dolist (line (car pages))
    (with-clip 24 y (* 16 (max 0 left)) 16 (draw-text line 24 y 'scale 2))
    (set left (- left (text-length line)))
    (set y (+ y 26))))

(defn draw-replies ()
  (let width (min 1024 (picker-width replies)))
  (let height (+ 16 (* 32 (picker-rows replies))))
  (draw-panel (- 1024 width) (- 418 height) width height)
  (draw-picker replies (- 1024 width) (- 426 height) width))

(defoutcome reply
  (field index int)
  (field item string))

(defsurface dialogue tactical
  (title "DIALOGUE")
  (offer)
  (see-through)
  (transition none)
  (outcome reply)
  (on-enter (args)
    (set args (as-record 'text args))
    (set speaker (text-in args 'speaker ""))
    (set pages (paginate (or (get 'text args) "HELLO.")))
    (set replies (make-picker (get 'choices args) 0))
    (type-page))
  (command EVAL (if (asking?) "CHOOSE" "GO ON") (go-on))
  (command ENTER "" (go-on))
  (command (PAD-2 repeat) (and (asking?) "UP") (move-picker replies -1))
  (command (PAD-8 repeat) (and (asking?) "DOWN") (move-picker replies 1))
  (on-hud ()
    (draw-panel 0 426 1024 158 speaker)
    (draw-page)
    (cond ((asking?) (draw-replies))
          ((tween-done? typed) (draw-text "▼" 996 558 'scale 2)))))
