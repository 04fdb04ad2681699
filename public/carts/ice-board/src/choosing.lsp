;; What the operator has chosen and not yet done. Choosing is free.

(let target nil)     ; a node next to the operator
(let picked nil)     ; a tool
(let pinned nil)     ; a tool held by CONS, to pair with the picked one
(let leaving nil)    ; BACK has been pressed once

(defn clear-choice ()
  (set picked nil)
  (set pinned nil)
  (set leaving nil))

;; Inwards while data is wanted, and then towards the gate.
(defn aim-onwards ()
  (let deeper (find (fn (node) (> (layer-of node) (layer-of here))) (links-of here)))
  (set target (or (and (< data quota) deeper) (car (links-of here)))))

(defn aim-next () (set target (next-after target (links-of here))))

;; Moves the aim to the nearest choice that lies that way from it.
(defn aim-towards (direction)
  (let offset (fn (node) (vec- (place-of node) (place-of target))))
  (let ahead (filter (fn (node) (> (vec-dot (offset node) direction) 30)) (links-of here)))
  (when ahead
    (set target (least (fn (node) (- (* 2 (vec-length (offset node))) (vec-dot (offset node) direction))) ahead))))

(defn pick-next () (set picked (next-after picked (without pinned (held-tools)))))

(defn can-pair? () (and picked (not pinned) (cdr (held-tools))))

(defn pin ()
  (set pinned picked)
  (set picked (next-after pinned (held-tools))))

(defn chosen-tool () (if pinned (recipe pinned picked) picked))
