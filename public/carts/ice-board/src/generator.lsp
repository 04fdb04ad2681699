;; Rolling a board, in the form that network.lsp reads. Its nodes are named by numbers, and stand in six columns.

(deftunable network-size 14 (range 10 16) "How many nodes a board has. A contract may add to it.")
(deftunable data-quota 3 (range 1 4) "How much data wins a board. A contract may add to it.")
(deftunable ice-density 0.55 (range 0 1 0.05) "The share of nodes with ICE. A contract may add to it.")
(deftunable link-density 0.7 (range 0 1 0.05) "The chance of each link that a board could do without.")
(deftunable print-board 0 (range 0 1) "At 1, each board is printed as data when it starts.")

(let ice-share 0)   ; the density with the contract's share added

(defn chance? (odds) (< (rand) odds))

;; Gives six lists of nodes. The end columns have one node and the others two, and nodes past ten are dealt out at random.
(defn roll-columns (size)
  (let extra (take (shuffle '(1 2 3 4 5 5)) (- size 10)))
  (let first (fn (column) (+ (clamp (- (* 2 column) 1) 0 10) (count (fn (other) (< other column)) extra))))
  (map (fn (column) (range (first column) (first (+ column 1)))) (range 0 6)))

;; Walks down two columns side by side, so that every node gets a link to the other column and no links cross.
(defn stitch (a b)
  (cons (list (car a) (car b))
        (if (nil? (cdr a)) (and (cdr b) (stitch a (cdr b)))
            (nil? (cdr b)) (stitch (cdr a) b)
            (not (chance? link-density)) (stitch (cdr a) (cdr b))
            (chance? 0.5) (stitch (cdr a) b)
            (stitch a (cdr b)))))

(defn roll-links (columns)
  (let found nil)
  (for-each-pair (fn (a b)
                   (set found (append (stitch a b) found))
                   (for-each-pair (fn (a b) (if (chance? link-density) (set found (cons (list a b) found)))) b))
                 columns)
  (reverse found))

(defn roll-threat (class)
  (let threat (info 'threat class))
  (pick (range (car threat) (+ (last threat) 1))))

;; Gives a class and a threat.
(defn roll-ice (layer)
  (let lots (fn (class) (copies (or (nth (info 'odds class) (- (min layer 5) 1)) 0) class)))
  (let class (pick (fold-right append nil (map lots (keys ice-table)))))
  (list class (roll-threat class)))

;; Each of the last four columns has a vault. A fixed share of the nodes has ICE, so that luck decides less.
(defn roll-board (contract)
  (let size (clamp (+ (round network-size) (get 'extra-nodes contract 0)) 10 16))
  (let columns (roll-columns size))
  (let vaults (map pick (drop columns 2)))
  (let plain (remove (fn (node) (member node vaults)) (range 1 size)))
  (let prizes (cons gate (append vaults (shuffle plain))))
  (let iced (take (shuffle (range 1 size)) (floor (+ (* ice-share (- size 1)) (rand)))))
  (let row (fn (node layer)
             (let kind (nth '(gate vault vault vault vault cache cache purge ledger) (index-of node prizes)))
             (append (list node (or kind 'relay)) (and (member node iced) (roll-ice layer)))))
  (list (cons 'columns (map (fn (column) (map (fn (node) (row node (index-of column columns))) column)) columns))
        (cons 'links (roll-links columns))
        (list 'hunter (last plain) (roll-threat 'hunter))
        (cons 'quota (clamp (+ (round data-quota) (get 'extra-data contract 0)) 1 4))))

(defn board-for (contract)
  (set ice-share (+ ice-density (get 'extra-ice contract 0)))
  (let board (or (get 'board contract) (roll-board contract)))
  (if (> print-board 0) (print (str "(board\n  " (join (map repr board) "\n  ") ")")))
  board)
