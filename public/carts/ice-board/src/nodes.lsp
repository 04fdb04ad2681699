;; What a node can hold. `does` is what happens when it is entered, after which the node is a plain relay.
;; `badge` is its frame in badges.png, which is shown when ICE covers the node.

(let node-table
  (table
    (gate (text "THE WAY IN, AND THE WAY OUT."))
    (relay (text "NOTHING HERE. SAFE TO CROSS."))
    (vault (text "HOLDS ONE DATA.") (badge 1) (does (take-data)))
    (cache (text "HOLDS A SPARE TOOL.") (badge 2) (does (add! (pick (keys tools)) 1 tools)))
    (purge (text "WIPES " purge-trace " TRACE, ONCE.") (badge 3) (does (wipe-trace purge-trace)))
    (ledger (text "SECRET BOOKS. WORTH A BONUS.") (badge 4) (does (set has-ledger t)))))

(deftunable purge-trace 8 (range 0 40) "The trace that the purge node wipes.")
