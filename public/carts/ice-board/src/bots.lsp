;; Three ways to play the board. Each gives all the keys of one move, and knows of a node's ICE only once it is seen.
;; They know the tools by name, so only `planner` shows what a new one is worth.

(defn keys-to-aim (node)
  (let choices (links-of here))
  (copies (mod (+ (length choices) (- (index-of node choices) (index-of target choices))) (length choices)) 'CDR))

(defn keys-to-enter (node) (append (keys-to-aim node) '(CAR)))

(defn keys-to-pick (parts)
  (append (copies (+ (index-of (car parts) (held-tools)) 1) 'APPLY)
          (when (cdr parts) (cons 'CONS (copies (index-of (nth parts 1) (partners (car parts))) 'APPLY)))))

;; Nil if the tool cannot be run there.
(defn keys-to-run (tool node)
  (when (and (every? holding? (parts-of tool)) (not (obstacle tool node)))
    (append (keys-to-aim node) (append (keys-to-pick (parts-of tool)) '(EVAL)))))

(defn seen-threat (node) (if (seen? node) (threat-of node) 0))

(defn wanted-nodes () (if (< data quota) vaults (list gate)))

(defn survives? (toll) (< (+ trace toll) trace-limit))

;;; Greedy

(defn greedy-move ()
  (let step (car (route here (ways-to (wanted-nodes) (make-vector node-count 1)))))
  (or (and (hunter-meets? step) (keys-to-run 'decoy step))
      (and (not (seen? step)) (keys-to-run 'sonar step))
      (and (> (seen-threat step) 1) (or (keys-to-run 'spike step) (keys-to-run 'ghost step)))
      (keys-to-enter step)))

;;; Careful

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

(defn leave-by-backdoor ()
  (and (>= data quota) (survives? (way-out-toll backdoor-trace)) (keys-to-run 'backdoor target)))

;; When the way ahead looks fatal: a pairing if it has the parts, and else a retreat while one is still possible.
(defn careful-escape (step cost)
  (unless (survives? cost)
    (or (leave-by-backdoor)
        (and (>= trace alibi-trace) (keys-to-run 'alibi step))
        (and (> data retreat-drop)
             (survives? (way-out-toll trace-per-retreat))
             (not (survives? (+ (known-toll step) (* trace-per-retreat (layer-of step)))))
             (not (any? holding? '(spike ghost)))
             '(BACK BACK)))))

;; One more vault, if it is next door and there is trace to spare.
(defn careful-ends ()
  (let spare (- trace-limit trace (way-out-toll trace-per-retreat)))
  (or (filter (fn (node) (and (>= data quota) (member node vaults) (< (* 3 (likely-toll node)) spare))) (links-of here))
      (wanted-nodes)))

(defn careful-path () (route here (ways-to (careful-ends) (list->vector (map likely-toll nodes)))))

(defn careful-move ()
  (let path (careful-path))
  (let step (car path))
  (or (careful-look step)
      (careful-escape step (total likely-toll path))
      (careful-tool step path)
      (keys-to-enter step)))

;;; Sapper

(defn sapper-move ()
  (let step (car (careful-path)))
  (or (leave-by-backdoor)
      (keys-to-run 'landmine target)
      (if (seen? step) (keys-to-enter step) 'INFO)))

(defn still? () (and (tween-done? shown-trace) (tween-done? flare)))

;; In a whole run a bot lets each move play out, so that it can be watched. On a board alone it waits for nothing.
(defn play-board (surface choose-move)
  (cond ((is surface 'manual) 'QUOTE)
        ((and hunt-heat (not (still?))) nil)
        (verdict 'EVAL)
        ((or picked leaving inspected) 'NIL)
        (else (choose-move))))

(defbot greedy (surface)
  "Takes the fewest links, never scans, and spends a tool on the first trouble that it sees."
  (play-board surface greedy-move))

(defbot careful (surface)
  "Scans before it steps, takes the cheapest way, saves its tools for the worst ICE, and retreats when the way looks fatal. It never uses a tool that you add."
  (play-board surface careful-move))

(defbot sapper (surface)
  "Plays one fixed line: it scans and walks, kills the HUNTER with a LANDMINE, and leaves by BACKDOOR. If it beats careful, that line is too cheap."
  (play-board surface sapper-move))
