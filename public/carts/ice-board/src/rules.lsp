;; The rules of the ICE board. Nothing here draws or sounds: what happens goes out on the bus.

(deftunable trace-per-move 5 (range 0 12) "The trace for crossing a link.")
(deftunable trace-per-scan 4 (range 0 10) "The trace for scanning the nodes next to the player.")
(deftunable trace-per-retreat 9 (range 0 20) "The trace that a retreat costs for each link to the gate.")
(deftunable retreat-drop 1 (range 0 4) "How much data is dropped in a retreat.")
(deftunable trace-limit 100 (range 40 200 5) "The trace at which the player is caught.")

(let here 0)
(let trail nil)         ; the nodes entered, the latest first
(let trace 0)
(let data 0)
(let quota 0)
(let vaults nil)        ; those that still hold data
(let turns 0)
(let seen nil)          ; a vector: has the node been scanned or entered?
(let has-ledger nil)
(let tally nil)         ; an alist of figures, for the last screen and the playtest lab
(let verdict nil)       ; success, partial or failure, once the game is over

(let hunter nil)        ; its node, or nil if there is none
(let hunter-threat 0)
(let hunter-awake nil)
(let hunter-rest 0)     ; turns until it is dangerous again
(let hunter-next nil)   ; where it will go when this turn ends
(let lockdown nil)      ; its next move is a leap to the gate

;; Each cause of trace: its metric, and its name on the last screen.
(let trace-causes
  '((move-trace . "MOVES") (scan-trace . "SCANS") (ice-trace . "ICE") (ambush-trace . "AMBUSH")
    (hunter-trace . "HUNTER") (retreat-trace . "RETREAT") (hunt-trace . "HEAT") (wiped-trace . "WIPED")))

(defn start-board (board)
  (set hunter (read-network board))
  (set hunter-threat (nth (get 'hunter board) 1))
  (demand (or (not hunter) (number? hunter-threat)) "must give its HUNTER a threat")
  (set vaults (filter (fn (node) (is (kind-of node) 'vault)) nodes))
  (set quota (get 'quota board))
  (demand (and (member quota (range 1 (+ (length vaults) 1))) (not (nth vaults 4)))
          "must have 1 to 4 vaults, and a (quota . N) that they can meet")
  (set here gate)
  (set trail (list gate))
  (set trace 0)
  (set data 0)
  (set turns 0)
  (set seen (make-vector node-count))
  (reveal trail)
  (set has-ledger nil)
  (set tally (map (fn (name) (cons name 0)) (cons 'pairings (keys (append trace-causes tool-table)))))
  (set verdict nil)
  (set hunter-awake nil)
  (set hunter-rest 0)
  (set hunter-next nil)
  (set lockdown nil))

;;; Trace

(defn add-trace (amount cause)
  (set trace (+ trace amount))
  (add! cause amount tally))

(defn wipe-trace (amount)
  (add! 'wiped-trace (min amount trace) tally)
  (set trace (max 0 (- trace amount))))

(defn hunter-bite () (* trace-per-threat hunter-threat))
(defn hunter-at? (node) (and (is node hunter) (= hunter-rest 0)))
(defn way-out? (node) (and (= node gate) (>= data quota)))
(defn hunter-meets? (node) (or (hunter-at? node) (and (is node hunter-next) (not (way-out? node)))))

;; What entering a node will cost, as far as the operator knows.
(defn ice-toll (node) (if (seen? node) (* trace-per-threat (threat-of node)) 0))
(defn hunter-toll (node) (if (hunter-meets? node) (hunter-bite) 0))
(defn known-toll (node) (+ trace-per-move (ice-toll node) (hunter-toll node)))

;;; Scanning and cutting ICE

(defn seen? (node) (vector-ref seen node))
(defn can-scan? () (not (every? seen? (links-of here))))

(defn reveal (nodes)
  (for-each (fn (node)
              (if (and (not (seen? node)) (is (kind-of node) 'ledger)) (emit 'ledger-found))
              (vector-set! seen node t))
            nodes))

(defn scan ()
  (add-trace trace-per-scan 'scan-trace)
  (emit 'scanned)
  (reveal (links-of here))
  (end-turn nil))

(defn cut-ice (nodes amount) (for-each (fn (node) (set-ice node (ice-of node) (- (threat-of node) amount))) nodes))

;;; Moving

(defn enter (node cloaked)
  (let ambush (if (seen? node) 0 trace-per-ambush))
  (set here node)
  (set trail (cons node trail))
  (mark 'visit (place-of node))
  (add-trace trace-per-move 'move-trace)
  (emit 'entered)
  (reveal (list node))
  (unless cloaked
    (if (ice-of node) (spring-ice ambush))
    (if (hunter-at? node) (hunter-strikes)))
  (loot (kind-of node))
  (end-turn cloaked))

(defn spring-ice (ambush)
  (add-trace (ice-toll here) 'ice-trace)
  (add-trace ambush 'ambush-trace)
  (mark 'bitten (place-of here))
  (emit 'bitten (cons (ice-of here) (+ (ice-toll here) ambush)))
  (take-effect (ice-of here)))

(defn loot (kind)
  (unless (member kind '(gate relay))
    (vector-set! kinds here 'relay)
    (emit 'looted kind)
    (take-effect kind)))

(defn take-data ()
  (set data (+ data 1))
  (set vaults (without here vaults))
  (wake-hunter)
  (if (= data quota) (if hunter (lock-down) (seal-gate))))

(defn end-turn (cloaked)
  (set turns (+ turns 1))
  (if (not (way-out? here)) (hunter-turn cloaked))
  (if (or (way-out? here) (traced?)) (leave)))

;;; The HUNTER

(defn wake-hunter ()
  (when (and hunter (not hunter-awake))
    (set hunter-awake t)
    (emit 'hunter-woke)))

(defn lock-down ()
  (set lockdown t)
  (emit 'lockdown))

(defn hunter-killed? () (and hunter-threat (not hunter)))

;; A dead HUNTER cannot leap to the gate, so ICE guards it instead. That is the price of the kill.
(defn seal-gate ()
  (when (and (hunter-killed?) (>= data quota) (> gate-ice 0))
    (set-ice gate 'black gate-ice)
    (emit 'gate-sealed)))

(defn kill-hunter ()
  (set hunter nil)
  (set hunter-next nil)
  (seal-gate))

(defn hunter-strikes ()
  (add-trace (hunter-bite) 'hunter-trace)
  (mark 'hunted (place-of here))
  (emit 'bitten (cons 'hunter (hunter-bite)))
  (wake-hunter)
  (stun-hunter hunter-pause))

(defn stun-hunter (turns)
  (set hunter-rest (max hunter-rest turns))
  (set hunter-next nil))

;; The nodes from the HUNTER to the operator.
(defn chase () (route hunter (shortest-ways here)))

(defn plan-hunter ()
  (set hunter-next (and hunter hunter-awake (= hunter-rest 0) (if lockdown gate (or (car (chase)) here)))))

(defn hunter-turn (cloaked)
  (if hunter-next (do (set hunter hunter-next)
                      (if (= hunter gate) (set lockdown nil))
                      (if (and (= hunter here) (not cloaked)) (hunter-strikes)))
      hunter-awake (set hunter-rest (max 0 (- hunter-rest 1))))
  (plan-hunter))

;;; Heat, which does not wait for a turn. It never ends the game by itself.

;; The HUNTER creeps a link closer. If it cannot, JUNK grows on a node that was clear.
(defn stir ()
  (let path (and hunter (= hunter-rest 0) (not lockdown) (chase)))
  (let node (pick (remove (fn (node) (or (ice-of node) (= node here))) (cdr nodes))))
  (if (cdr path) (do (set hunter (car path))
                     (plan-hunter)
                     (emit 'hunter-crept))
      node (do (set-ice node 'junk (roll-threat 'junk))
                (emit 'junk-grew node))))

(defn suffer-break-in (amount) (add-trace (clamp (- trace-limit trace 1) 0 amount) 'hunt-trace))

;;; Getting out

;; `toll` is for each link.
(defn way-out-toll (toll) (* toll (layer-of here)))

(defn retreat (toll dropped)
  (unless (= here gate)
    (mark 'retreat (place-of here))
    (add-trace (way-out-toll toll) 'retreat-trace)
    (set data (max 0 (- data dropped))))
  (leave))

(defn traced? () (>= trace trace-limit))

;; The whole board is revealed, so that the operator can see what might have been.
(defn leave ()
  (when (traced?)
    (mark 'traced (place-of here))
    (metric 'traced-in-layer (layer-of here))
    (metric 'traced-with-data data)
    (set trace trace-limit)
    (set data 0))
  (set hunter-next nil)
  (vector-fill! seen t)
  (set verdict (if (>= data quota) 'success (> data 0) 'partial 'failure))
  (if (>= data quota) (metric 'hunter-alive (if hunter 1 0)))
  (emit 'board-over (cons trace trace-limit)))

(defn bonuses ()
  (and (> data 0)
       (without nil (list (and (= data 4) 'clean-sweep)
                          (and has-ledger 'ledger)
                          (and (hunter-killed?) 'slayer)
                          (and (zero? (+ (get 'ambush-trace tally) (get 'hunter-trace tally))) 'no-surprises)))))
