;; Finding ways through the network. `tolls` is a vector of what each node costs to enter.

(let no-way '(1e9))

;; A vector of the cheapest way from each node to the nearest of `ends`. A way is its cost, and then the nodes to enter.
(defn ways-to (ends tolls)
  (let ways (make-vector node-count no-way))
  (for-each (fn (end) (vector-set! ways end '(0))) ends)
  (while ends
    (let found nil)
    (while ends
      (let node (car ends))
      (let from (vector-ref ways node))
      (let toll (+ (car from) (vector-ref tolls node)))
      (dolist (other (vector-ref links node))
        (when (< toll (car (vector-ref ways other)))
          (vector-set! ways other (cons toll (cons node (cdr from))))
          (set found (cons other found))))
      (set ends (cdr ends)))
    (set ends found))
  ways)

(defn shortest-ways (end) (ways-to (list end) (make-vector node-count 1)))
(defn route (from ways) (cdr (vector-ref ways from)))
(defn total (toll path) (fold-left + 0 (map toll path)))

;; The nodes at most `n` links from the operator.
(defn within (n)
  (let ways (shortest-ways here))
  (filter (fn (node) (<= (car (vector-ref ways node)) n)) nodes))
