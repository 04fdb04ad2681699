;; LAMPLIGHTER: run and jump across a dark town, and light the beacon at the end of each of three levels.
;; Another cart may push it as lamplighter/night, with a record that has the `level` to start on, from 1.

(defoutcome night
  (field result (enum lit dark))
  (field level (int 1 3))
  (field embers int)
  (field lives int)
  (commit (o)
    (add-credits (+ (* 2 (get 'embers o)) (if (is (get 'result o) 'lit) 200 0)))
    (when (is (get 'result o) 'lit) (save-value 'level 1))))

;; The checkpoint at each beacon. It is kept if the player switches off, or goes on to lose.
(defoutcome progress
  (field level (int 1 3))
  (commit (o) (save-value 'level (max (get 'level o) (saved-value 'level 1)))))

(defsurface night experience
  (title "LAMPLIGHTER")
  (offer)
  (outcome night)
  (control left "RUN" PAD-4)
  (control right "RUN" PAD-6)
  (control jump "JUMP" EVAL PAD-2)
  (control drop "DROP" PAD-8)
  (on-enter (args)
    (set lives (floor first-lives))
    (set embers 0)
    (start-level (- (clamp (floor (get 'level args 1)) 1 3) 1)))
  (on-tick () (play-level) (follow-hero))
  (on-exit () (music nil))
  (on-draw () (draw-level))
  (on-hud () (draw-hud)))

(defn cart-init ()
  (let reached (saved-value 'level 1))
  (if (is reached 1)
      (push-surface 'night)
      (push-surface 'ui/menu (record 'title "LAMPLIGHTER" 'items (list (str "GO ON FROM LEVEL " reached) "START AGAIN"))
                    (fn (o) (push-surface 'night (record 'level (if (is (get 'index o) 1) 1 reached)))))))

(defscenario canal (about "The second level") (surface night '((level . 2))))
(defscenario lighthouse (about "The last level") (surface night '((level . 3))))
