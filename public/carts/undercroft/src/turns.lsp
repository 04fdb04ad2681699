;; A turn: the hero steps, or deals with what is in the way, and then the foes have theirs.

(deftunable most-health 14 (range 4 20) "The hero's health at the start, and at most")
(deftunable lock-slips 5 (range 0 12) "Slips that a pick survives")

(let might 0)           ; the harm that the hero does
(let slain 0)
(let news nil)          ; what happened in the last turn
(let ending nil)        ; crowned or slain

(defn tell (text) (set news (str news text " ")))
(defn name-of (kind) (string-upcase (str kind)))

(defn descend ()
  (inc! depth)
  (make-floor)
  (calm!)
  (sfx 'stairs)
  (music 'vaults 'transpose (- 1 depth))
  (tell (str "YOU CLIMB DOWN TO FLOOR " depth ".")))

(defn end-game (result)
  (set ending result)
  (music result)
  ;; The wait lets the last blow be drawn, since that picture stays under the surface that comes next.
  (after 20 (if (is result 'crowned) carve-name mourn)))

(defn wound (thing harm)
  (put! 'health (max 0 (- (get 'health thing) harm)) thing)
  (burst! 'chip (middle-of (cell-of thing)) 'count (* 4 harm) 'reach 44 'ticks 6 'fall 14 'scale 4))

(defn strike (foe harm)
  (wound foe harm)
  (sfx 'strike)
  (when (zero? (get 'health foe))
    (pull! foe things)
    (inc! slain)
    (tell (str "THE " (name-of (get 'kind foe)) " FALLS."))))

(defn bite (foe)
  (wound hero (nth (get (get 'kind foe) foes) 1))
  (shake! 6)
  (sfx 'hurt)
  (tell (str "THE " (name-of (get 'kind foe)) " HITS.")))

;; Sight is the same both ways, so a foe that is seen wakes. That takes its turn, and from then on it hunts.
(defn move-foe (foe)
  (if (get 'awake foe)
      (do (let next (car (map-path dungeon (cell-of foe) (cell-of hero))))
          (cond ((equal? next (cell-of hero)) (if (chance? 0.75) (bite foe) (tell "YOU DODGE.")))
                ((not (at next (filter foe? things))) (put! 'cell next foe))))
      (put! 'awake (and (in-sight? foe) t) foe)))

(defn foes-turn ()
  (look)
  (for-each move-foe (filter foe? things))
  (when (zero? (get 'health hero)) (end-game 'slain)))

;; The lock is another cart's surface. All that comes back is whether it opened, or nil if the player left it.
(defn pick-lock (pins then)
  (push-surface 'lockpick/lock (record 'pins pins 'slips lock-slips)
                (fn (o)
                  (cond ((get 'opened o) (then))
                        (o (tell "THE SNAP WAKES THE WHOLE FLOOR.")
                           (dolist (thing things) (put! 'awake t thing))
                           (foes-turn))))))

(defn talk-to (hermit)
  (push-surface 'ui/dialogue
                '((speaker . "THE HERMIT")
                  (text "I CAME FOR THE CROWN TOO, FORTY YEARS AGO. THE DEAD FOLLOW YOU ANYWHERE, SO MEET THEM IN A PASSAGE, ONE AT A TIME."
                        "I CAN DO YOU ONE FAVOUR BEFORE I GO.")
                  (choices "SHARPEN MY BLADE" "BIND MY WOUNDS"))
                (fn (o)
                  (when o
                    (if (is (get 'index o) 0) (inc! might) (put! 'health most-health hero))
                    (pull! hermit things)
                    (sfx 'gift)
                    (tell "THE HERMIT SHUFFLES AWAY.")))))

(defn meet (thing)
  (let kind (get 'kind thing))
  (cond ((foe? thing) (strike thing might) (foes-turn))
        ((is kind 'hermit) (talk-to thing))
        ((is kind 'hatch) (pick-lock 3 descend))
        ((is kind 'shrine) (pick-lock 4 (fn () (put! 'kind 'crown thing) (end-game 'crowned))))
        ((is kind 'chest) (pick-lock 3 (fn () (pull! thing things) (stow (pick (keys items))))))
        (else (pull! thing things) (stow kind) (walk-to (cell-of thing)))))

(defn walk-to (cell)
  (put! 'cell cell hero)
  (sfx 'step)
  (foes-turn))

(defn begin-turn ()
  (set news "")
  (dolist (thing (cons hero things)) (put! 'from (cell-of thing) thing))
  (start-stride))

(defn go (dx dy)
  (let to (vec+ (cell-of hero) (vec dx dy)))
  ;; A foe may be standing on something, and comes first.
  (let thing (or (at to (filter foe? things)) (at to things)))
  (when (member (tile-at dungeon to) '(flags rubble))
    (begin-turn)
    (if thing (meet thing) (walk-to to))))
