;; What the hero carries, and the see-through surface that shows it.

(let items '((tonic . "HEALS 6.") (flash . "DOES 4 HARM TO EVERY FOE IN SIGHT.") (chart . "SHOWS THE WHOLE FLOOR.")))

(let carried nil)       ; a record of how many there are of each
(let chosen 0)

(defn stow (item)
  (inc! (get item carried))
  (sfx 'gift)
  (tell (str "YOU FIND A " (name-of item) ".")))

(defn use (item)
  (begin-turn)
  (dec! (get item carried))
  (sfx 'magic)
  (burst! 'chip (middle-of (cell-of hero)) 'count 20 'reach (if (is item 'flash) 240 60) 'scale 4)
  (case item
    (tonic (put! 'health (min most-health (+ (get 'health hero) 6)) hero))
    (flash (dolist (foe (filter foe? things)) (when (in-sight? foe) (strike foe 4))))
    (chart (set known dungeon)))
  (foes-turn))

(defn chosen-item () (nth (keys items) chosen))

(defoutcome rummage
  (field item (enum tonic flash chart)))

(defsurface pack tactical
  (title "PACK")
  (see-through)
  (transition none)
  (outcome rummage)
  (on-enter (args) (set chosen 0) (fade-scene 0.5))
  (command (PAD-4 repeat) "CHOOSE" (set chosen (modulo (- chosen 1) 3)))
  (command (PAD-6 repeat) "CHOOSE" (set chosen (modulo (+ chosen 1) 3)))
  (command EVAL (and (> (get (chosen-item) carried) 0) "USE") (resolve 'item (chosen-item)))
  (command BACK "CLOSE" (pop-surface))
  (command INFO "" (pop-surface))
  (on-hud ()
    (draw-panel 212 150 600 264 "YOUR PACK")
    (dotimes (i 3)
      (let item (nth (keys items) i))
      (let x (+ 342 (* 170 i)))
      (when (is i chosen) (draw-panel (- x 76) 196 152 152))
      (draw-sprite item x 212 'scale 8 'align 'top 'shade (if (> (get item carried) 0) 1 0.25))
      (draw-text (str (name-of item) " ×" (get item carried)) x 314 'scale 2 'align 'top))
    (draw-text (get (chosen-item) items) 512 374 'scale 2 'align 'top)))
