;; Two ways to fly. Both follow the compass with the trackpoint, and mind only what is on the screen.

;; The push that turns the drone's velocity into this one.
(defn steer (wanted)
  (let push (vec* (vec- (vec* wanted (/ 1 glide)) velocity) (/ full-stick thrust)))
  (list 'point (round (car push)) (round (cdr push))))

(defn greedy-flight ()
  (list (steer (vec* heading 13)) (list (if (> charge 30) 'down 'up) 'EVAL)))

;; Is there a laser just ahead that would be burning before the drone is through?
(defn laser-ahead? ()
  (any? (fn (laser)
          (and (< (laser-wait laser) 16)
               (not (segment-circle-overlap? (get 'from laser) (get 'to laser) position 30))
               (segment-circle-overlap? (get 'from laser) (get 'to laser) (vec+ position (vec* heading 45)) 35)))
        lasers))

(defn careful-flight ()
  (let aimed-at (any? (fn (sentry) (> (get 'lock sentry) (/ sentry-lock 2))) sentries))
  (cons (steer (vec* heading (if (laser-ahead?) 0 7.5)))
        (when (and aimed-at (> charge (* 2 ping-charge))) '(INFO))))

(defn play-drone (choose-move)
  (if landing '((up EVAL) (tap EVAL)) (choose-move)))

(defbot greedy (surface)
  "Boosts all the way, and pings nothing."
  (play-drone greedy-flight))

(defbot careful (surface)
  "Keeps its speed down, waits for lasers, and pings a sentry that takes aim."
  (play-drone careful-flight))

;; The sapper differs only on the ICE board. It is here so that it can play a whole run of ICEBREAKER.
(defbot sapper (surface) "Flies as careful does." (play-drone careful-flight))
