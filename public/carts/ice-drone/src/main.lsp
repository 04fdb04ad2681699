;; DRONE: fly to the data core, and tow it home. This
;; file has its controls and its outcome.
;;
;; Its arguments are a record. It may have `facility`,
;; which is depot or spire, and `guards`, 0 or 1.
;;
;; It tells the cart that pushed it:
;;   opened         see set-piece.lsp in ice-common
;;   hull-changed   with the hull
;;   sentry-fired   with the sentry's place
;;   core-taken
;; It hears:
;;   hunt-heat, banner-time  as answers to `opened`
;;   hunt-arrived   stops the drone
;;   lose-hull      takes that much, but never all
;;   break-in-over  starts the music again

;; `cargo` counts what came home: the core and each chip.
(defoutcome sortie
  (field result (enum success failure))
  (field hull (int 0 100))
  (field cargo int)
  (field ticks int)
  (commit (o)
    (when (is (get 'result o) 'success)
      (add-credits (* (round chip-price) (- (get 'cargo o) 1))))))

(let landed-at 0)

(defn power-down ()
  (resolve 'result landing 'hull (ceil hull) 'cargo (if (is landing 'success) (+ chips 1) 0) 'ticks flight-ticks))

(defn axis (less more) (- (if (held? more) 1 0) (if (held? less) 1 0)))

(defn read-stick ()
  (let stick (vec+ (vec (axis 'left 'right) (axis 'up 'down))
                   (vec* (vec (pointer-dx) (pointer-dy)) (/ 1 full-stick))))
  (if (> (vec-length stick) 1) (vec-normalize stick) stick))

(defn pilot ()
  (let stick (read-stick))
  (when (or (> flight-ticks 0) (> (vec-length stick) 0))
    (when (pressed? 'ping) (if (can-ping?) (ping) (sfx 'refuse)))
    (fly stick (held? 'boost))
    (when (and boosting (= (mod flight-ticks 4) 0)) (sfx 'jet))))

;; Nobody comes back from a break-in to a drone at full speed.
(deflistener hover hunt-arrived (payload) (set velocity (vec 0 0)))

(defsurface drone experience
  (title "DRONE")
  (offer (hears hunt-heat banner-time hunt-arrived lose-hull break-in-over)
         (tells opened hull-changed sentry-fired core-taken))
  (outcome sortie)
  (control up "UP" PAD-2)
  (control down "DOWN" PAD-8)
  (control left "LEFT" PAD-4)
  (control right "RIGHT" PAD-6)
  (control boost "BOOST" EVAL ENTER)
  (control ping "PING" INFO CAR)
  (on-enter (contract)
    (start-flight contract)
    (reset-camera)
    (play-flight-music)
    (emit 'opened))
  (on-exit () (play-tune nil))

  (on-tick ()
    (cond ((not landing) (pilot))
          ((and (pressed? 'boost) (> (ticks) (+ landed-at flash-ticks))) (power-down)))
    (follow-drone))

  (on-event (topic detail)
    (case topic
      (lose-hull (unless landing (damage (clamp (- hull 1) 0 detail) 'hacked)))
      (flight-over (set landed-at (ticks))
                   (after flash-ticks (fn () (fade-scene 0.6)))
                   (after banner-time power-down)))
    (show-flight-event topic detail))

  (on-draw () (draw-facility))
  (on-hud () (draw-flight-hud)))

(defn cart-init () (push-surface 'drone))
