;; The lock has a `careful` of its own, which takes over while it is on top.

(let key-ways '((PAD-2 0 . -1) (PAD-8 0 . 1) (PAD-4 -1 . 0) (PAD-6 1 . 0)))

(defn key-toward (thing)
  (let way (vec- (car (map-path dungeon (cell-of hero) (cell-of thing))) (cell-of hero)))
  (car (find (fn (entry) (equal? (cdr entry) way)) key-ways)))

(defn nearest (among)
  (let steps (map-distances dungeon (cell-of hero)))
  (let far (fn (thing) (matrix-ref steps (cdr (cell-of thing)) (car (cell-of thing)))))
  (fold-left (fn (best thing) (if (< (far thing) (far best)) thing best)) (car among) among))

(defn way-on () (last things))   ; the hatch or the shrine, which is placed first

(defbot careful (surface)
  "Knows where everything is. It fights what is awake, gathers what it can before it goes down, and drinks when hurt."
  (cond ((not (is surface 'undercroft)) 'EVAL)
        (ending nil)
        ((and (< (get 'health hero) 7) (> (get 'tonic carried) 0)) 'INFO)
        (else (key-toward (or (nearest (filter (fn (thing) (and (foe? thing) (get 'awake thing))) things))
                              (nearest (remove (fn (thing) (or (foe? thing) (is thing (way-on)))) things))
                              (way-on))))))

(defbot reckless (surface)
  "Knows where every foe is, and goes for the nearest. It takes nothing from its pack."
  (cond ((is surface 'lockpick/lock) (pick '(EVAL PAD-6)))
        ((not (is surface 'undercroft)) 'EVAL)
        (ending nil)
        (else (key-toward (or (nearest (filter foe? things)) (way-on))))))

;; For the explorer and the searching bots: deeper, nearer the way on, and healthier is better.
(defsearch undercroft
  (score (+ (* 100 depth) (* 4 (get 'health hero)) (* 10 might) (if (is ending 'crowned) 500 0)
            (- 0 (length (map-path dungeon (cell-of hero) (cell-of (way-on))))))))
