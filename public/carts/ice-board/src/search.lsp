;; Help for planner, seer and explore. It names no tool and no class of ICE, so a new one needs nothing here.

;; A scan costs less than the ambush that it spares, so no move steps onto an unseen node.
(defn every-move ()
  (let choices (cons '(BACK BACK) (map keys-to-enter (filter seen? (links-of here)))))
  (dolist (tool (keys tool-table))
    (dolist (node (links-of here))
      (let presses (keys-to-run tool node))
      (when presses (set choices (cons presses choices)))))
  (if (can-scan?) (cons 'INFO choices) choices))

;; Deeper nodes have worse ICE.
(defn expected-toll (node)
  (+ trace-per-move (if (seen? node) (ice-bite node) (* trace-per-threat (+ 1.1 (* 0.35 (layer-of node)))))))

;; A vector of the least that it costs to get from each node to this one.
(defn costs-to (end tolls)
  (let costs (make-vector node-count 1e9))
  (let frontier (list end))
  (vector-set! costs end 0)
  (while frontier
    (let reached nil)
    (dolist (node frontier)
      (let cost (+ (vector-ref costs node) (vector-ref tolls node)))
      (dolist (other (links-of node))
        (when (< cost (vector-ref costs other))
          (vector-set! costs other cost)
          (set reached (cons other reached)))))
    (set frontier reached))
  costs)

;; The cheapest way through so many of the stops, and then home. A stop is a vault with its costs.
(defn tour-cost (from wanted stops home)
  (let lowest (if (> wanted 0) 1e9 (vector-ref home from)))
  (dolist (stop (and (> wanted 0) stops))
    (let onwards (tour-cost (car stop) (- wanted 1) (without stop stops) home))
    (set lowest (min lowest (+ (vector-ref (cdr stop) from) onwards))))
  lowest)

;; The HUNTER will probably bite once, unless it is left behind or asleep for the whole way home.
(defn hunter-toll ()
  (cond ((nil? hunter) (if (< data quota) (* trace-per-threat gate-ice) 0))
        ((or (< data quota) (and (< hunter-rest (layer-of here)) (or lockdown (<= (layer-of hunter) (layer-of here)))))
         (* 0.7 (hunter-bite)))
        (else 0)))

;; The trace that the raid should end on. Each tool in hand is taken to save a little, and a share of what is to come.
(defn final-trace ()
  (let tolls (list->vector (map expected-toll nodes)))
  (let stops (map (fn (node) (cons node (costs-to node tolls))) (and (< data quota) vaults)))
  (let to-come (+ (tour-cost here (- quota data) stops (costs-to gate tolls)) (hunter-toll)))
  (let in-hand (apply + (map cdr tools)))
  (+ trace (* to-come (pow 0.93 in-hand)) (* -3 in-hand)))

;; Shuffles the lesser prizes and rolls the ICE again. Making a network fair takes about a fifth of its ICE off.
(defn redeal-unseen-nodes ()
  (let plain (remove (fn (node) (or (seen? node) (member node vaults))) nodes))
  (let rank (fn (kind) (index-of kind (keys node-table))))
  (let prizes (shuffle (sort (map kind-of plain) (fn (a b) (< (rank a) (rank b))))))
  (dolist (node plain) (vector-set! kinds node (nth prizes (index-of node plain))))
  (dolist (node (remove seen? nodes))
    (let class (roll-class (layer-of node)))
    (set-ice node class (if (chance? (* 0.8 ice-density)) (roll-threat class) 0)))
  (set sure-route nil))

(defsearch ice-board
  (score (cond ((is verdict 'success) 0) (verdict (* -3 trace-limit)) (else (- 0 (final-trace)))))
  (moves (cond (verdict '(EVAL)) ((or picked leaving) '(NIL)) (else (every-move))))
  (guess (redeal-unseen-nodes)))
