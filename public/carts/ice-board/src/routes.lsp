;; Finding ways through the network.

;; The cheapest way from a node to the nearest of `ends`, as the nodes to enter in turn.
;; `tolls` is a vector of what each node costs to enter.
(defn route (from ends tolls)
  (let costs (make-vector node-count 1e9))
  (let ways (make-vector node-count))
  (dolist (end ends) (vector-set! costs end 0))
  (let frontier ends)
  (while frontier
    (let reached nil)
    (dolist (node frontier)
      (let cost (+ (vector-ref costs node) (vector-ref tolls node)))
      (when (< cost (vector-ref costs from))
        (dolist (other (vector-ref links node))
          (when (< cost (vector-ref costs other))
            (vector-set! costs other cost)
            (vector-set! ways other node)
            (set reached (cons other reached))))))
    (set frontier reached))
  (follow ways from))

(defn follow (ways from)
  (let path nil)
  (let node (vector-ref ways from))
  (while node
    (set path (cons node path))
    (set node (vector-ref ways node)))
  (reverse path))

(defn shortest-route (from to) (route from (list to) (make-vector node-count 1)))

(defn route-cost (path tolls)
  (fold-left (fn (sum node) (+ sum (vector-ref tolls node))) 0 path))

;; The nodes at most `reach` links away.
(defn nodes-near (from reach)
  (let near (list from))
  (dotimes (_ reach)
    (dolist (node near)
      (dolist (other (vector-ref links node))
        (unless (member other near) (set near (cons other near))))))
  near)
