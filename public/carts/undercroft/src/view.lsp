;; Drawing. The hero's memory of the floor is dimmed, and what is in sight goes over it.

(let stride (make-tween 1))     ; from 0 to 1, as everything slides from its last cell to its new one

(defn start-stride ()
  (tween-set! stride 0)
  (ease-to stride 1 2))

(defn middle-of (cell) (vec+ (vec* cell 40) (vec 32 20)))

(defn draw-thing (thing shade)
  (let along (tween-value stride))
  (let place (middle-of (lerp (get 'from thing) (cell-of thing) along)))
  (draw-sprite (get 'kind thing) place 'scale 4 'align 'center 'shade shade
               'flip (if (< (car (cell-of thing)) (car (get 'from thing))) 'x nil))
  (when (and (foe? thing) (get 'awake thing))
    (draw-gauge (vec+ place (vec -16 -24)) 32 4 (/ (get 'health thing) (car (get (get 'kind thing) foes))))))

(defn draw-floor ()
  (with-camera (shake-offset)
    (draw-map known 12 0)
    (draw-sprite 'veil 0 0 'size (vec 1024 584) 'ink 'black 'fade 0.25)
    (draw-map lit 12 0)
    (dolist (thing (remove foe? things))
      (when (tile-at known (cell-of thing)) (draw-thing thing (if (in-sight? thing) 1 0.25))))
    (dolist (foe (filter foe? things)) (when (in-sight? foe) (draw-thing foe 1)))
    (draw-thing hero (if (is ending 'slain) 0.25 1))
    (draw-particles)))

(defn draw-status ()
  (draw-panel 0 522 1024 62)
  (draw-text "♥" 14 532 'scale 2)
  (draw-gauge 38 530 200 20 (/ (get 'health hero) most-health))
  (draw-text (str (get 'health hero) "   MIGHT " might "   FLOOR " depth "/" last-depth) 250 532 'scale 2)
  (draw-text "INFO: PACK" 1010 532 'scale 2 'align 'top-right)
  (draw-text news 14 558 'scale 2))
