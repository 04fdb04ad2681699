;; Help for planner, seer and explore. It names no tool and no class of ICE, so a new one needs nothing here.

;; Only planner deals the unseen nodes anew. The others may know what is really there.
(let is-guessed nil)
(defn known? (node) (or (seen? node) (not is-guessed)))

(defn tool-moves (tool)
  (let aimed (member (car (info 'needs tool)) '(target ice)))
  (map (fn (node) (keys-to-run tool node)) (if aimed (links-of here) (list target))))

;; A scan costs less than the ambush that it spares, so no move steps onto an unknown node.
(defn every-move ()
  (let steps (map keys-to-enter (filter known? (links-of here))))
  (let others (cons (and (can-scan?) 'INFO) (cons '(BACK BACK) steps)))
  (without nil (fold-right append others (map tool-moves (keys tool-table)))))

;; An unknown node has to be scanned, and deeper nodes have worse ICE.
(defn expected-toll (node)
  (if (known? node)
      (+ trace-per-move (* trace-per-threat (threat-of node)))
      (+ trace-per-move (* 0.4 trace-per-scan) (* trace-per-threat ice-share (+ 1.5 (* 0.45 (layer-of node)))))))

;; The cost of visiting `wanted` of the stops, in their order, and then going home. A stop is a vault and the ways to it.
(defn tour-cost (from wanted stops home)
  (cond ((<= wanted 0) (car (vector-ref home from)))
        ((nil? stops) (car no-way))
        (else (min (tour-cost from wanted (cdr stops) home)
                   (+ (car (vector-ref (cdr (car stops)) from))
                      (tour-cost (car (car stops)) (- wanted 1) (cdr stops) home))))))

;; The HUNTER will probably bite, unless it is left behind or out for the whole way home.
(defn hunter-risk ()
  (cond ((nil? hunter) (if (< data quota) (* trace-per-threat gate-ice) 0))
        ((< data quota) (hunter-bite))
        ((and (< hunter-rest (layer-of here)) (or lockdown (<= (layer-of hunter) (layer-of here)))) (* 0.7 (hunter-bite)))
        (else 0)))

;; The trace that the raid should end on. Each tool in hand is taken to save a little, and a share of what is to come.
(defn final-trace ()
  (let tolls (list->vector (map expected-toll nodes)))
  (let stops (map (fn (node) (cons node (ways-to (list node) tolls))) (and (< data quota) vaults)))
  (let to-come (+ (tour-cost here (- quota data) stops (ways-to (list gate) tolls)) (hunter-risk)))
  (let in-hand (apply + (values tools)))
  (+ trace (* to-come (pow 0.9 in-hand)) (* -3 in-hand)))

;; Shuffles the lesser prizes, from the table's order, and rolls the ICE again.
(defn redeal-unseen-nodes ()
  (set is-guessed t)
  (let plain (remove (fn (node) (or (seen? node) (member node vaults))) nodes))
  (let prizes (shuffle (sort (map kind-of plain) (fn (a b) (member b (cdr (member a (keys node-table))))))))
  (dolist (node plain) (vector-set! kinds node (nth prizes (index-of node plain))))
  (dolist (node (remove seen? nodes))
    (apply set-ice (cons node (if (chance? ice-share) (roll-ice (layer-of node)) '(nil 0))))))

(defsearch ice-board
  (score (cond ((is verdict 'success) 0) (verdict (* -3 trace-limit)) (else (- 0 (final-trace)))))
  (moves (cond (verdict '(EVAL)) ((or picked leaving inspected) '(NIL)) (else (every-move))))
  (guess (redeal-unseen-nodes)))
