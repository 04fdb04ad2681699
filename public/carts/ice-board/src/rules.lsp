;; The rules of the ICE board. Nothing here draws or sounds: what happens goes out on the bus.

(let here 0)
(let trace 0)
(let data 0)
(let quota 0)
(let turns 0)
(let seen nil)          ; a vector: has the node been scanned or entered?
(let tools nil)         ; an alist: how many of each are left
(let recipes nil)       ; the pairings discovered, in this game or before
(let has-ledger nil)
(let tally nil)         ; an alist of figures for the playtest lab
(let verdict nil)       ; success, partial or failure, once the game is over

(let hunter nil)        ; its node, or nil once destroyed
(let hunter-threat 0)
(let hunter-awake nil)
(let hunter-rest 0)     ; turns until it is dangerous again
(let hunter-next nil)   ; where it will go when this turn ends
(let lockdown nil)      ; its next move is a leap to the gate

;; A contract makes the board harder or easier than the tunables do.
(defn start-board (contract)
  (set quota (clamp (+ (round data-quota) (get 'extra-data contract 0)) 1 4))
  (make-network (clamp (+ (round network-size) (get 'extra-nodes contract 0)) 10 16)
                (+ ice-density (get 'extra-ice contract 0))
                quota)
  (set here gate)
  (set trace 0)
  (set data 0)
  (set turns 0)
  (set seen (make-vector node-count))
  (vector-set! seen gate t)
  (set tools (starting-tools))
  (dolist (tool (get 'extra-tools contract)) (add! tool 1 tools))
  (set recipes (saved-value 'recipes))
  (set has-ledger nil)
  (set tally (map (fn (name) (cons name 0))
                  '(move-trace scan-trace ice-trace ambush-trace hunter-trace retreat-trace hunt-trace
                    wiped-trace spike ghost decoy sonar pairings)))
  (set verdict nil)
  (set hunter (find (fn (node) (not (member node vaults))) (reverse nodes)))
  (set hunter-threat (roll-threat 'hunter))
  (set hunter-awake nil)
  (set hunter-rest 0)
  (set hunter-next nil)
  (set lockdown nil))

;;; Trace

(defn add-trace (amount cause)
  (set trace (+ trace amount))
  (add! cause amount tally))

(defn wipe-trace (amount)
  (let wiped (min amount trace))
  (set trace (- trace wiped))
  (add! 'wiped-trace wiped tally))

(defn ice-bite (node) (* trace-per-threat (threat-of node)))
(defn hunter-bite () (* trace-per-threat hunter-threat))
(defn hunter-at? (node) (and (is node hunter) (= hunter-rest 0)))
(defn way-out? (node) (and (= node gate) (>= data quota)))
(defn hunter-meets? (node) (or (hunter-at? node) (and (is node hunter-next) (not (way-out? node)))))

;; What entering a node will cost, as far as the operator knows.
(defn known-toll (node)
  (+ trace-per-move
     (if (seen? node) (ice-bite node) 0)
     (if (hunter-meets? node) (hunter-bite) 0)))

(defn retreat-toll () (* trace-per-retreat (layer-of here)))

;;; Looking

(defn seen? (node) (vector-ref seen node))
(defn all-seen? (some) (every? seen? some))

(defn reveal (node)
  (unless (seen? node)
    (vector-set! seen node t)
    (when (is (kind-of node) 'ledger) (emit 'ledger-found))))

(defn scan ()
  (add-trace trace-per-scan 'scan-trace)
  (emit 'scanned)
  (for-each reveal (links-of here))
  (end-turn nil))

;;; Moving

(defn enter (node cloaked)
  (set here node)
  (mark 'visit (place-of node))
  (add-trace trace-per-move 'move-trace)
  (emit 'entered)
  (when (and (ice-of node) (not cloaked)) (spring-ice node))
  (when (and (hunter-at? node) (not cloaked)) (hunter-strikes))
  (reveal node)
  (loot node)
  (end-turn cloaked))

(defn spring-ice (node)
  (let class (ice-of node))
  (let ambush (if (seen? node) 0 trace-per-ambush))
  (add-trace (ice-bite node) 'ice-trace)
  (add-trace ambush 'ambush-trace)
  (mark 'bitten (place-of node))
  (emit 'bitten (cons class (+ (ice-bite node) ambush)))
  (when (ice-info 'burns-out class) (set-ice node nil 0))
  (when (ice-info 'wakes-hunter class) (wake-hunter)))

(defn loot (node)
  (let kind (kind-of node))
  (unless (member kind '(gate relay))
    (vector-set! kinds node 'relay)
    (emit 'looted kind))
  (case kind
    (vault (set data (+ data 1))
           (set vaults (without node vaults))
           (wake-hunter)
           (when (= data quota) (if hunter (lock-down) (seal-gate))))
    (cache (add! (pick (keys tools)) 1 tools))
    (purge (wipe-trace purge-trace))
    (ledger (set has-ledger t))))

(defn end-turn (cloaked)
  (set turns (+ turns 1))
  (let home (way-out? here))
  (unless home (hunter-turn cloaked))
  (when (or home (>= trace trace-limit)) (leave)))

;;; The HUNTER

(defn wake-hunter ()
  (when (and hunter (not hunter-awake))
    (set hunter-awake t)
    (emit 'hunter-woke)))

(defn lock-down ()
  (set lockdown t)
  (emit 'lockdown))

;; With no HUNTER to leap there, ICE guards the gate. Without it, a LANDMINE on the first turn is always the best opening.
(defn seal-gate ()
  (set-ice gate 'black (round gate-ice))
  (when (ice-of gate) (emit 'gate-sealed)))

(defn hunter-strikes ()
  (add-trace (hunter-bite) 'hunter-trace)
  (mark 'hunted (place-of here))
  (emit 'bitten (cons 'hunter (hunter-bite)))
  (wake-hunter)
  (stun-hunter hunter-pause))

(defn stun-hunter (duration)
  (set hunter-rest (max hunter-rest duration))
  (set hunter-next nil))

(defn plan-hunter ()
  (set hunter-next (and hunter hunter-awake (= hunter-rest 0)
                        (if lockdown gate (or (car (shortest-route hunter here)) here)))))

(defn hunter-turn (cloaked)
  (cond (hunter-next (set hunter hunter-next)
                     (when (= hunter gate) (set lockdown nil))
                     (when (and (= hunter here) (not cloaked)) (hunter-strikes)))
        (hunter-awake (set hunter-rest (max 0 (- hunter-rest 1)))))
  (plan-hunter))

;;; The hunt, which does not wait for a turn. It never ends the game by itself.

;; The HUNTER creeps a link closer. If it cannot, JUNK grows on a node that was clear.
(defn stir ()
  (let path (and hunter (= hunter-rest 0) (not lockdown) (shortest-route hunter here)))
  (let clear (remove (fn (node) (or (ice-of node) (= node here))) (cdr nodes)))
  (cond ((cdr path) (set hunter (car path))
                    (plan-hunter)
                    (emit 'hunter-crept))
        (clear (let node (pick clear))
               (set-ice node 'junk (roll-threat 'junk))
               (emit 'junk-grew node))))

(defn suffer-break-in (amount)
  (add-trace (clamp (- trace-limit trace 1) 0 amount) 'hunt-trace))

;;; Tools

(defn held-tools () (filter holding? (keys tools)))
(defn holding? (tool) (> (get tool tools) 0))
(defn discovered? (tool) (member tool recipes))

(defn usable? (tool node)
  (case (tool-info 'needs tool)
    (ice (and (seen? node) (ice-of node)))
    (hunter hunter)
    (else t)))

(defn leech (node)
  (wipe-trace (* leech-trace (threat-of node)))
  (set-ice node nil 0))

(defn landmine ()
  (set hunter nil)
  (plan-hunter)
  (when (>= data quota) (seal-gate)))

(defn quake (node)
  (reveal node)
  (weaken node quake-cut))

;; Only a GHOST takes a turn.
(defn use-tool (tool node)
  (let parts (tool-info 'parts tool))
  (dolist (part (or parts (list tool)))
    (add! part -1 tools)
    (add! part 1 tally))
  (when parts
    (add! 'pairings 1 tally)
    (set recipes (cons tool (without tool recipes))))
  ;; A `case` this long would overflow the deck's root stack.
  (if (is tool 'spike) (weaken node spike-cut)
      (is tool 'ghost) (enter node t)
      (is tool 'decoy) (stun-hunter decoy-turns)
      (is tool 'sonar) (for-each reveal (nodes-near here sonar-range))
      (is tool 'leech) (leech node)
      (is tool 'landmine) (landmine)
      (is tool 'quake) (for-each quake (nodes-near here quake-range))
      (is tool 'alibi) (wipe-trace alibi-trace)
      (is tool 'backdoor) (retreat (power tool) 0)
      (is tool 'x-ray) (for-each reveal nodes))
  (emit 'tool-ran (cons tool node)))

;;; Getting out

(defn retreat (toll dropped)
  (unless (= here gate)
    (mark 'retreat (place-of here))
    (add-trace toll 'retreat-trace)
    (set data (max 0 (- data dropped))))
  (leave))

(defn traced? () (>= trace trace-limit))

(defn leave ()
  (when (traced?)
    (mark 'traced (place-of here))
    (metric 'traced-in-layer (layer-of here))
    (metric 'traced-with-data data)
    (set trace trace-limit)
    (set data 0))
  (dolist (figure tally) (metric (car figure) (cdr figure)))
  (set hunter-next nil)
  (set verdict (cond ((>= data quota) 'success) ((> data 0) 'partial) (else 'failure)))
  (emit 'board-over (cons trace trace-limit)))

(defn bonuses ()
  (unless (is verdict 'failure)
    (without nil (list (and (= data 4) 'clean-sweep)
                       (and has-ledger 'ledger)
                       (and (nil? hunter) 'slayer)
                       (and (zero? (+ (get 'ambush-trace tally) (get 'hunter-trace tally))) 'no-surprises)))))
