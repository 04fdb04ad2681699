;; The network in play, and reading it from a board. A board is data, whether it was rolled or written by hand:
;;
;;   (board (columns ((in gate))                        from left to right, each from top to bottom
;;                   ((a relay junk 1) (b cache))       a node is (NAME KIND), or (NAME KIND ICE THREAT)
;;                   ((c vault black 2) (d relay)))
;;          (links (in a c d) (in b d))                 each joins its nodes in a chain
;;          (hunter d 4)                                its node and its threat, if there is one
;;          (quota . 1)                                 the data to bring out
;;          (tips (in "SHOWN ON THE FIRST VISIT")))     if there are any

;; In play a node is a number, and these vectors say what is there.
(let gate 0)
(let node-count 0)
(let nodes nil)
(let layers nil)    ; how many links from the gate
(let places nil)    ; a vec on the screen
(let links nil)     ; the nodes next to it
(let kinds nil)     ; a name from node-table
(let ices nil)      ; a name from ice-table, or nil
(let threats nil)

(let tips nil)      ; an alist of nodes and their lines of text

(defn layer-of (node) (vector-ref layers node))
(defn place-of (node) (vector-ref places node))
(defn links-of (node) (vector-ref links node))
(defn kind-of (node) (vector-ref kinds node))
(defn ice-of (node) (vector-ref ices node))
(defn threat-of (node) (vector-ref threats node))

(defn set-ice (node class threat)
  (vector-set! ices node (and (> threat 0) class))
  (vector-set! threats node (max threat 0)))

(defn demand (value . items) (or value (raise (apply str (cons "the board " items)))))

(defn place-in (columns row)
  (let column (find (fn (column) (member row column)) columns))
  (vec (+ 64 (/ (* 830 (index-of column columns)) (max 1 (- (length columns) 1))))
       (+ 234 (* (min 140 (/ 342 (length column))) (- (index-of row column) (/ (length column) 2) -0.5)))))

(defn read-node (node row)
  (let kind (nth row 1))
  (let class (nth row 2))
  (demand (and (has? kind node-table) (or (not class) (and (has? class ice-table) (number? (nth row 3)))))
          "has " row ", which is not (NAME KIND) or (NAME KIND ICE THREAT) from the tables")
  (demand (is (= node gate) (is kind 'gate)) "must have one gate, as its first node: " row)
  (vector-set! kinds node kind)
  (set-ice node class (if class (nth row 3) 0)))

(defn connect (a b) (vector-set! links a (sort (cons b (without b (links-of a))) <)))

;; Gives the node of the board's HUNTER, if it has one.
(defn read-network (board)
  (let columns (get 'columns board))
  (let rows (fold-right append nil columns))
  (let found (make-hash-table))
  (let named (fn (name) (demand (hash-ref found name) "has no node named " name)))
  (for-each (fn (name)
              (demand (not (hash-has? found name)) "has two nodes named " name)
              (hash-set! found name (hash-count found)))
            (keys rows))
  (set node-count (length (demand rows "has no columns")))
  (set nodes (range 0 node-count))
  (set links (make-vector node-count))
  (set kinds (make-vector node-count))
  (set ices (make-vector node-count))
  (set threats (make-vector node-count))
  (set places (list->vector (map (fn (row) (place-in columns row)) rows)))
  (set tips (map (fn (row) (cons (named (car row)) (cdr row))) (get 'tips board)))
  (for-each (fn (node) (read-node node (nth rows node))) nodes)
  (for-each (fn (path) (for-each-pair (fn (a b) (connect a b) (connect b a)) (map named path))) (get 'links board))
  (set layers (vector-map car (shortest-ways gate)))
  (for-each (fn (name) (demand (< (layer-of (named name)) node-count) "has no way from the gate to " name)) (keys rows))
  (and (get 'hunter board) (named (car (get 'hunter board)))))
