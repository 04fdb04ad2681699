;; Drawing. The map, with its sky and its water, is the scene, so the system draws that.

(let focus nil)                 ; the point that the camera is on
(let stretch (make-tween 0))    ; pixels by which he is wider and shorter than usual
(let title-fade (make-tween 0))

(defn squash ()
  (tween-set! stretch 12)
  (ease-to stretch 0 4))

;; The camera looks ahead of him, and catches up by a share of the way in each tick.
(defn follow-hero ()
  (set focus (lerp focus (vec+ (feet) (vec (* vx 12) -60)) 0.18))
  (set-camera (vec+ (camera-on level focus) (shake-offset))))

(defn show-level ()
  (calm!)
  (set-scene level)
  (set focus (feet))
  (follow-hero)
  (tween-set! title-fade 0)
  (ease-to title-fade 1 50 'in-expo))

(defn draw-glow (place size)
  (dolist (share '(1 0.66))
    (let across (* share (+ size (* 6 (sin (/ (ticks) 3))))))
    (draw-sprite 'glow place 'size (vec across across) 'align 'center 'fade (- share 0.1))))

(defn draw-hero ()
  (let wide (if (> footing 0) (tween-value stretch) (/ (abs vy) -4)))
  (draw-sprite 'wick (feet) 'align 'bottom 'size (vec (+ 40 wide) (- 40 wide)) 'flip (if (< facing 0) 'x nil)
               'play (cond ((<= footing coyote-ticks) 'jump) ((zero? vx) 'stand) (else 'run)))
  (draw-sprite 'flame (vec+ (feet) (vec 0 (- wide 38))) 'play 'burn 'scale 4 'align 'bottom 'angle (/ vx -24)))

(defn draw-lamp (lamp)
  (let place (get 'place lamp))
  (when (get 'lit lamp) (draw-glow (vec- place (vec 0 76)) 170))
  (draw-sprite 'lamp place 'frame (if (get 'lit lamp) 1 0) 'scale 4 'align 'bottom))

(defn draw-beacon ()
  (let top (vec- beacon (vec 0 72)))
  (when (is state 'cleared)
    (draw-glow (vec- top (vec 0 30)) 420)
    (draw-sprite 'flame top 'play 'burn 'scale 14 'align 'bottom))
  (draw-sprite 'beacon beacon 'scale 4 'align 'bottom))

(defn draw-level ()
  (dolist (post signs) (draw-text (cdr post) (car post) 'scale 2 'align 'bottom 'outline t))
  (for-each draw-lamp lamps)
  (draw-beacon)
  (dolist (beetle beetles)
    (draw-sprite 'beetle (beetle-place beetle) 'play 'walk 'scale 4 'align 'bottom
                 'flip (if (< (get 'speed beetle) 0) 'x nil)))
  (unless (is state 'snuffed) (draw-hero))
  (draw-particles))

(defn draw-banner (text)
  (draw-panel 162 456 700 72)
  (draw-text text 512 494 'scale 4 'align 'center))

(defn draw-hud ()
  (dotimes (i lives) (draw-sprite 'flame (+ 16 (* 30 i)) 12 'scale 4))
  (draw-text (str "♦" embers) 1008 16 'scale 3 'align 'top-right 'outline t)
  (cond ((zero? lives) (draw-banner "THE TOWN STAYS DARK"))
        ((is state 'cleared) (draw-banner (if (is level (last levels)) "THE SHIPS COME HOME" "BEACON LIT")))
        ((not (tween-done? title-fade))
         (draw-text (string-upcase (str "THE " level)) 512 64 'scale 4 'align 'top 'outline t 'fade (tween-value title-fade)))))
