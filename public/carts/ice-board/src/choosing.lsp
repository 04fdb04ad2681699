;; What the operator has chosen and not yet done. Choosing is free.

(let target nil)      ; a node next to the operator
(let inspected nil)   ; any node, while the operator inspects
(let last-arrow nil)
(let picked nil)      ; a tool
(let pinned nil)      ; a tool held by CONS, to pair with the picked one
(let leaving nil)     ; BACK has been pressed once

(defn clear-choice ()
  (set inspected nil)
  (set last-arrow nil)
  (set picked nil)
  (set pinned nil)
  (set leaving nil))

;;; Nodes

(defn focus () (or inspected target))

;; The nodes to enter to reach the focus. To an inspected one it is the cheapest way that is known.
(defn plan ()
  (or (and inspected (route here (ways-to (list inspected) (list->vector (map known-toll nodes))))) (list target)))

(defn inspect (node)
  (clear-choice)
  (set inspected node)
  (set target (car (plan))))

;; Aims deeper into the network while data is wanted, and then towards the gate.
(defn aim-onwards ()
  (set target (or (find (fn (node) (if (< data quota) (> node here))) (links-of here)) (car (links-of here)))))

(defn aim-next ()
  (if inspected (inspect (next-after inspected nodes)) (set target (next-after target (links-of here)))))

;; Those of `nodes` that lie in an arrow's direction from the node `from`, the nearest first.
(defn lying (arrow from nodes)
  (let offset (fn (node) (vec- (place-of node) (place-of from))))
  (sort (filter (fn (node) (> (vec-dot (offset node) (get arrow directions)) 30)) nodes)
        (fn (a b) (< (vec-length (offset a)) (vec-length (offset b))))))

;; An arrow aims from the operator, and pressing it again goes round the other nodes that lie that way.
(defn aim-towards (arrow)
  (let found (lying arrow here (links-of here)))
  (set target (or (next-after (and (or (is arrow last-arrow) (is target (car found))) target) found) target))
  (set last-arrow arrow))

(defn follow-arrow (arrow)
  (let from (or inspected here))
  (if (or inspected verdict) (inspect (or (car (lying arrow from nodes)) from)) (aim-towards arrow)))

;;; Tools

(defn pick-next ()
  (set inspected nil)
  (set picked (next-after picked (if pinned (partners pinned) (held-tools)))))

(defn can-pair? () (and picked (not pinned) (partners picked)))

(defn pin ()
  (set pinned picked)
  (set picked (car (partners pinned))))

(defn chosen-tool () (if pinned (recipe pinned picked) picked))
(defn can-run? () (and picked (not (obstacle (chosen-tool) target))))
