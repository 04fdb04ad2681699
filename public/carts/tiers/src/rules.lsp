;; The rules. Nothing here draws or makes a sound: it emits events, and effects.lsp answers them.

;; A ball's kind, as the physics world knows it, is its row in this table.
(let tiers
  ;; name  radius points
  '((mote     15    0)
    (rock     21   10)
    (moon     28   30)
    (mars     36   60)
    (earth    45  100)
    (neptune  56  200)
    (saturn   69  400)
    (jupiter  84  800)
    (sun     110 2000)))

(defn tier-name (tier) (nth (nth tiers tier) 0))
(defn tier-radius (tier) (nth (nth tiers tier) 1))
(defn tier-points (tier) (nth (nth tiers tier) 2))
(let top-tier (- (length tiers) 1))

(deftunable gravity 2.2 (range 0.5 4 0.1) "Pixels a tick that a falling ball gains each tick")
(deftunable bounce 0.25 (range 0 0.8 0.05) "The share of its speed that a ball keeps when it lands")
(deftunable goal-tier 8 (range 5 8 1) "The tier that wins: 8 is the sun")
(deftunable reload-ticks 10 (range 6 40 1) "Ticks between one drop and the next")
(deftunable danger-ticks 60 (range 10 200 5) "How long the pile may stay over the line")
(deftunable chain-ticks 24 (range 0 60 1) "A merge this soon after another, with no drop between, multiplies its points")
(deftunable drops-a-level 16 (range 5 60 1) "Drops from one level to the next")
(deftunable line-sink 14 (range 0 40 1) "Pixels that the line comes down at each level")
(deftunable first-patience 200 (range 60 600 10) "Ticks before the claw lets go by itself, at level 1")
(deftunable shake-power 16 (range 4 30 1) "How hard a shake throws the balls")

(let jar-left 312)
(let jar-right 712)
(let jar-top 122)
(let jar-floor 568)
(let claw-y 70)
(let top-level 9)
(let most-shakes 3)
(let falling-ticks 24)                  ; a ball this young may still be on its way past the line

(let world nil)
(let result nil)                        ; nil while the game is on, then won or overflowed
(let ending 0)                          ; ticks since it ended
(let claw-x 0)
(let claw-speed 0)
(let held 0)
(let next 0)
(let reload 0)
(let asked-early nil)                   ; a press just before the claw is ready is kept
(let waited 0)
(let drops 0)
(let merges 0)
(let score 0)
(let highest 0)
(let chain 0)
(let chain-left 0)
(let best-chain 0)
(let danger 0)
(let shakes 0)

;;; Each level brings larger balls, a lower line and a less patient claw.

(defn level () (min top-level (+ 1 (floor (/ drops drops-a-level)))))
(defn line-y () (+ jar-top 14 (* line-sink (- (level) 1))))
(defn patience () (max 40 (* first-patience (- 1.1 (/ (level) 10)))))
(defn deal () (rand-int (if (< (level) 2) 3 (< (level) 5) 4 5)))

(defn new-game ()
  (set world (make-world jar-left jar-top (- jar-right jar-left) (- jar-floor jar-top) 0 gravity 'bounce bounce))
  (set result nil)
  (set ending 0)
  (set claw-x (/ (+ jar-left jar-right) 2))
  (set claw-speed 0)
  (set drops 0)
  (set held 0)
  (set next 0)
  (set reload 0)
  (set asked-early nil)
  (set waited 0)
  (set merges 0)
  (set score 0)
  (set highest 0)
  (set chain 0)
  (set chain-left 0)
  (set best-chain 0)
  (set danger 0)
  (set shakes 1))

;;; The claw

(defn within-jar (x tier)
  (clamp x (+ jar-left (tier-radius tier)) (- jar-right (tier-radius tier))))

;; A key starts slowly, so that a tap aims finely, and speeds up while it is held.
(defn steer (direction pointer)
  (set claw-speed (if (zero? direction) 0 (min 22 (+ claw-speed 4))))
  (set claw-x (within-jar (+ claw-x pointer (* direction claw-speed)) held)))

(defn ready? () (zero? reload))

(defn let-go ()
  (let level-before (level))
  (let ball (spawn-body world claw-x claw-y (tier-radius held) held))
  (set-body-velocity! ball 0 8)
  (mark 'drop claw-x claw-y)
  (set highest (max highest held))
  (inc! drops)
  (set held next)
  (set next (deal))
  (set claw-x (within-jar claw-x held))
  (set reload reload-ticks)
  (set asked-early nil)
  (set waited 0)
  (set chain-left 0)
  (metric 'drops drops)
  (emit 'dropped ball)
  (when (> (level) level-before)
    (set shakes (min most-shakes (+ shakes 1)))
    (emit 'levelled (level))))

;; The claw's patience starts to run with the first drop, so there is time to read the rules.
(defn work-claw (drop?)
  (cond ((not (ready?))
         (when (and drop? (<= reload 5)) (set asked-early t))
         (dec! reload))
        ((or drop? asked-early (>= waited (patience))) (let-go))
        ((> drops 0) (inc! waited))))

(defn shake-jar ()
  (when (and (> shakes 0) (bodies world))
    (dec! shakes)
    (dolist (ball (bodies world))
      (set-body-velocity! ball (* shake-power (- (* 2 (rand)) 1)) (* shake-power (- -0.6 (* 0.6 (rand))))))
    (emit 'shaken)))

;;; The pile

(defn ball-place (ball) (vec (body-x ball) (body-y ball)))
(defn ball-top (ball) (- (body-y ball) (body-radius ball)))

;; The world asks this about every pair that touches. It is all that makes this a game of merging.
(defn interact (a b)
  (when (and (is (body-kind a) (body-kind b)) (< (body-kind a) top-tier))
    (let tier (+ (body-kind a) 1))
    (let place (lerp (ball-place a) (ball-place b) 0.5))
    (list 'consume
          (list (vec-x place) (vec-y place) (tier-radius tier) tier)
          (cons tier place))))

(defn finish (how)
  (set result how)
  (emit how))

(defn score-merge (tier place)
  (set chain (if (> chain-left 0) (+ chain 1) 1))
  (set chain-left chain-ticks)
  (set best-chain (max best-chain chain))
  (let points (* chain (tier-points tier)))
  (inc! score points)
  (set highest (max highest tier))
  (inc! merges)
  (metric 'merges merges)
  (mark 'merge place)
  (emit 'merged (list tier place points chain)))

(defn over-line? (ball line)
  (and (< (ball-top ball) line) (> (body-age ball) falling-ticks)))

(defn watch-line ()
  (let line (line-y))
  (set danger (if (any? (fn (ball) (over-line? ball line)) (bodies world))
                  (+ danger 1)
                  (max 0 (- danger 2)))))

(defn move-pile ()
  (set chain-left (max 0 (- chain-left 1)))
  (dolist (event (step-world world interact))
    (score-merge (car event) (cdr event)))
  (watch-line)
  (cond ((>= highest goal-tier) (finish 'won))
        ((>= danger danger-ticks) (finish 'overflowed))))

;;; The end: the balls burst one by one, newest first, and after a win each is worth its points.

(defn leftovers () (filter (fn (ball) (< (body-kind ball) goal-tier)) (bodies world)))

(defn burst (ball)
  (let points (if (is result 'won) (tier-points (body-kind ball)) 0))
  (inc! score points)
  (remove-body world ball)
  (emit 'burst (list (body-kind ball) (ball-place ball) points)))

(defn wind-down ()
  (inc! ending)
  (when (is result 'won) (step-world world))
  (when (and (> ending 20) (even? ending) (leftovers))
    (burst (car (reverse (leftovers))))))

(defn over? () (and result (> ending 70) (not (leftovers))))
