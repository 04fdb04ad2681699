;; Three ways to play the board. Each gives all the keys of one move, and knows of a node's ICE only once it is seen.

(defn keys-to-aim (node)
  (let choices (links-of here))
  (copies (mod (+ (length choices) (- (index-of node choices) (index-of target choices))) (length choices)) 'CDR))

(defn keys-to-enter (node) (append (keys-to-aim node) '(CAR)))

(defn keys-to-pick (tool)
  (let parts (or (tool-info 'parts tool) (list tool)))
  (let places (map (fn (part) (index-of part (held-tools))) parts))
  (append (copies (+ (car places) 1) 'APPLY)
          (when (cdr places) (cons 'CONS (copies (- (nth places 1) (car places) 1) 'APPLY)))))

;; Nil if the tool cannot be run there.
(defn keys-to-run (tool node)
  (when (and (every? holding? (or (tool-info 'parts tool) (list tool))) (usable? tool node))
    (append (keys-to-aim node) (append (keys-to-pick tool) '(EVAL)))))

(defn seen-threat (node) (if (seen? node) (threat-of node) 0))

(defn wanted-nodes () (if (< data quota) vaults (list gate)))

;;; Greedy takes the fewest links, never scans, and spends a tool on the first trouble that it sees.

(defn greedy-move ()
  (let step (car (route here (wanted-nodes) (make-vector node-count 1))))
  (or (and (hunter-meets? step) (keys-to-run 'decoy step))
      (and (not (seen? step)) (keys-to-run 'sonar step))
      (and (> (seen-threat step) 1) (or (keys-to-run 'spike step) (keys-to-run 'ghost step)))
      (keys-to-enter step)))

;;; Careful takes the cheapest way, looks before it steps, and saves its tools for the worst.

(defn likely-toll (node)
  (cond ((not (seen? node)) (+ (known-toll node) (* trace-per-threat 2)))
        ((is (kind-of node) 'purge) (max 0 (- (known-toll node) purge-trace)))
        (else (known-toll node))))

(defn careful-look (step)
  (unless (seen? step)
    (or (keys-to-run 'sonar step)
        (unless (is hunter-next here) '(INFO)))))

(defn careful-tool (step path)
  (let threat (seen-threat step))
  (let worst (and (>= data quota) (every? (fn (node) (<= (seen-threat node) threat)) path)))
  (cond ((hunter-meets? step) (or (keys-to-run 'decoy step) (keys-to-run 'ghost step)))
        ((or (>= threat 4) (and worst (> threat 0))) (or (keys-to-run 'ghost step) (keys-to-run 'spike step)))
        ((>= threat 3) (keys-to-run 'spike step))))

;; When the way ahead looks fatal: a pairing if it has the parts, and else a retreat while one is still possible.
(defn careful-escape (step cost)
  (when (>= (+ trace cost) trace-limit)
    (or (and (>= data quota) (< (+ trace (power 'backdoor)) trace-limit) (keys-to-run 'backdoor step))
        (and (>= trace alibi-trace) (keys-to-run 'alibi step))
        (and (> data retreat-drop)
             (< (+ trace (retreat-toll)) trace-limit)
             (>= (+ trace (known-toll step) (* trace-per-retreat (layer-of step))) trace-limit)
             (not (any? holding? '(spike ghost)))
             '(BACK BACK)))))

;; One more vault, if it is next door and there is trace to spare.
(defn careful-ends ()
  (let spare (- trace-limit trace (* trace-per-retreat (layer-of here))))
  (or (filter (fn (node) (and (>= data quota) (member node vaults) (< (* 3 (likely-toll node)) spare))) (links-of here))
      (wanted-nodes)))

(defn careful-move ()
  (let tolls (list->vector (map likely-toll nodes)))
  (let path (route here (careful-ends) tolls))
  (let step (car path))
  (or (careful-look step)
      (careful-escape step (route-cost path tolls))
      (careful-tool step path)
      (keys-to-enter step)))

;;; Sapper is careful, but opens with a LANDMINE. If it does much better than careful, that opening is too cheap.

(defn sapper-move () (or (and (= turns 0) (keys-to-run 'landmine target)) (careful-move)))

;; In a whole run a bot lets each move play out, so that it can be watched. On a board alone it waits for nothing.
(defn play-board (surface choose-move)
  (cond ((is surface 'manual) 'QUOTE)
        ((and hunt-heat (not (still?))) nil)
        (verdict 'EVAL)
        ((or picked leaving) 'NIL)
        (else (choose-move))))

(defbot greedy (surface) (play-board surface greedy-move))
(defbot careful (surface) (play-board surface careful-move))
(defbot sapper (surface) (play-board surface sapper-move))
