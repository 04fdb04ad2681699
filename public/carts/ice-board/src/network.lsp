;; Making a network. A node is a number, and these vectors say what is there.
;; Nodes stand in six layers. Links join only neighbours, in order, so none can cross.

(let gate 0)
(let node-count 0)
(let nodes nil)
(let layers nil)    ; how many links from the gate
(let places nil)    ; a vec on the screen
(let links nil)     ; the nodes next to it
(let kinds nil)     ; a name from node-table
(let ices nil)      ; a name from ice-table, or nil
(let threats nil)
(let wires nil)     ; every link once, as a pair of nodes
(let vaults nil)    ; those that still hold data
(let sure-route nil)   ; nodes to enter, in turn, that are known to win

(defn layer-of (node) (vector-ref layers node))
(defn place-of (node) (vector-ref places node))
(defn links-of (node) (vector-ref links node))
(defn kind-of (node) (vector-ref kinds node))
(defn ice-of (node) (vector-ref ices node))
(defn threat-of (node) (vector-ref threats node))

(defn chance? (odds) (< (rand) odds))
(defn between (low high) (+ low (rand-int (+ 1 (- high low)))))

(defn layer-heights (size)
  (let heights (vector 1 2 2 2 2 1))
  (dolist (layer (take (shuffle '(1 2 3 4 5 5)) (- size 10)))
    (vector-set! heights layer (+ (vector-ref heights layer) 1)))
  (vector->list heights))

(defn place-layer (layer first height)
  (let gap (if (= height 3) 114 (between 130 190)))
  (dotimes (row height)
    (vector-set! layers (+ first row) layer)
    (vector-set! places (+ first row)
                 (vec (+ 72 (* layer 174) (between -14 14))
                      (round (+ 234 (* gap (- row (/ (- height 1) 2))))))))
  (range first (+ first height)))

(defn connect (a b)
  (set wires (cons (cons a b) wires))
  (vector-set! links a (cons b (links-of a)))
  (vector-set! links b (cons a (links-of b))))

;; Walks down two layers side by side, so that every node gets a link to the other layer.
(defn stitch (left right)
  (connect (car left) (car right))
  (cond ((nil? (cdr left)) (when (cdr right) (stitch left (cdr right))))
        ((nil? (cdr right)) (stitch (cdr left) right))
        ((not (chance? link-density)) (stitch (cdr left) (cdr right)))
        ((chance? 0.5) (stitch (cdr left) right))
        (else (stitch left (cdr right)))))

;; Gives the layers, each a list of nodes.
(defn lay-out (size)
  (let columns nil)
  (let first 0)
  (dolist (height (layer-heights size))
    (let column (place-layer (length columns) first height))
    (when columns (stitch (car columns) column))
    (dolist (node (cdr column))
      (when (chance? link-density) (connect (- node 1) node)))
    (set columns (cons column columns))
    (set first (+ first height)))
  (dolist (node nodes) (vector-set! links node (sort (links-of node) <)))
  (reverse columns))

;; A vault in each of the last four layers, and four lesser prizes anywhere.
(defn hide-prizes (columns)
  (vector-set! kinds gate 'gate)
  (set vaults (map pick (drop columns 2)))
  (dolist (node vaults) (vector-set! kinds node 'vault))
  (let spare (shuffle (filter (fn (node) (is (kind-of node) 'relay)) nodes)))
  (dolist (kind '(cache cache purge ledger))
    (vector-set! kinds (car spare) kind)
    (set spare (cdr spare))))

(defn roll-threat (class) (apply between (ice-info 'threat class)))

(defn roll-class (layer)
  (let hat nil)
  (dolist (row ice-table)
    (set hat (append (copies (nth (get 'odds (cdr row)) (- layer 1)) (car row)) hat)))
  (pick hat))

(defn set-ice (node class threat)
  (vector-set! ices node (and (> threat 0) class))
  (vector-set! threats node (max threat 0)))

(defn weaken (node amount) (set-ice node (ice-of node) (- (threat-of node) amount)))

;; The most that scanning and entering a node can cost, the HUNTER aside.
(defn worst-toll (node)
  (+ trace-per-move (if (ice-of node) (+ trace-per-scan (* trace-per-threat (threat-of node))) 0)))

(defn worst-tolls () (list->vector (map worst-toll nodes)))

;; A way from the gate through enough vaults, always to the cheapest next.
(defn raid (wanted)
  (let tolls (worst-tolls))
  (let path nil)
  (let left vaults)
  (let from gate)
  (dotimes (_ wanted)
    (set path (append path (route from left tolls)))
    (set from (nth path (- (length path) 1)))
    (set left (without from left)))
  path)

;; Takes ICE off a raid until this wins: LANDMINE the HUNTER, scan and walk the route, and leave by BACKDOOR.
;; Gives nil if the route is too long even with no ICE.
(defn make-fair (wanted)
  (set sure-route (raid wanted))
  (let order (shuffle sure-route))
  (let way-out (* backdoor-trace (layer-of (car (reverse sure-route)))))
  (let fair? (fn () (<= (route-cost sure-route (worst-tolls)) (- trace-limit fair-margin way-out))))
  (or (fair?)
      (any? (fn (node) (set-ice node nil 0) (fair?)) order)))

(defn roll-network (size density)
  (set node-count size)
  (set nodes (range 0 size))
  (set layers (make-vector size))
  (set places (make-vector size))
  (set links (make-vector size))
  (set kinds (make-vector size 'relay))
  (set ices (make-vector size))
  (set threats (make-vector size 0))
  (set wires nil)
  (hide-prizes (lay-out size))
  (dolist (node (cdr nodes))
    (when (chance? density)
      (let class (roll-class (layer-of node)))
      (set-ice node class (roll-threat class)))))

;; A rare roll cannot be made fair. Tunables can be set so that none can, so the tries are few.
(defn make-network (size density wanted)
  (any? (fn (_) (roll-network size density) (make-fair wanted))
        (range 0 4)))
