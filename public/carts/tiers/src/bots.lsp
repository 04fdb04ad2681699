;; Bots for playtests. They see the pile as a player does, and never run the physics ahead.

(defn drop-at (x)
  (list (list 'point (round (- x claw-x)) 0) '(tap EVAL)))

;; Would the held ball, with its centre at x y, be about to touch this one?
(defn beside? (ball x y)
  (circles-overlap? x y (+ (tier-radius held) 3) (body-x ball) (body-y ball) (body-radius ball)))

;; It is good to merge, good to lie on the next tier up, and bad to bury anything smaller.
(defn worth-beside (ball)
  (let step (- (body-kind ball) held))
  (cond ((zero? step) 400)
        ((is step 1) 70)
        ((< step 0) -60)
        (else 0)))

;; Other things being equal, low is good, with large balls to the left and small ones to the right.
(defn worth-at (x balls)
  (let y (car (landing x (tier-radius held) balls)))
  (fold-left (fn (worth ball) (if (beside? ball x y) (+ worth (worth-beside ball)) worth))
             (+ (* 0.8 y) (* 0.3 (- 2 held) (- x jar-left)))
             balls))

(defn best-place ()
  (let balls (bodies world))
  (let best claw-x)
  (let most -1000)
  (dotimes (i 21)
    (let x (within-jar (lerp jar-left jar-right (/ i 20)) held))
    (let worth (worth-at x balls))
    (when (> worth most)
      (set most worth)
      (set best x)))
  best)

(defn settled? ()
  (every? (fn (ball) (< (+ (abs (body-vx ball)) (abs (body-vy ball))) 2)) (bodies world)))

(defbot careful (surface)
  "Waits for the pile to settle, weighs each place, and shakes the jar when it is in danger."
  (cond ((not (is surface 'tiers)) nil)
        (result nil)
        ((and (> danger 20) (> shakes 0) (settled?)) 'CAR)
        ((and (ready?) (or (settled?) (> waited 25))) (drop-at (best-place)))))

(defbot hasty (surface)
  "Drops as fast as it can, anywhere."
  (when (and (is surface 'tiers) (not result) (ready?))
    (drop-at (rand-float jar-left jar-right))))
