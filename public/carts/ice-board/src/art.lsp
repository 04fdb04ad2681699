;; The pictures of ICE, nodes and tools. Each is the sprite of the same name, and the game plays on without one.

(defsprite counter (disc 15))

;; `fade` is 0 if it is left out.
(defn draw-art (thing place fade)
  (when (error? (try (fn () (draw-sprite thing place 'align 'center 'fade (or fade 0)))))
    (draw-panel (vec- place (vec 28 24)) 56 48)
    (draw-text "NO ART" (vec- place (vec 0 15)) 'align 'center)
    (write-centred (substring (name-of thing) 0 1) (car place) (cdr place))))

(defn report-missing-art (thing)
  (if (error? (try (fn () (sprite-frames thing))))
      (print (name-of thing) "has no art. In the Art tab or in cart.toml, add a sprite named" thing)))

(defn draw-counter (n place)
  (draw-sprite 'counter place 'align 'center)
  (draw-text n place 'scale 2 'align 'center 'invert t))
