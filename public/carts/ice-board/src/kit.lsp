;; The tools that the operator carries: which can be run, and running one. tools.lsp says what each does.

(let tools nil)     ; an alist: how many of each are left
(let recipes nil)   ; the pairings that have been run, in this game or before
(let forced nil)    ; the pairing of the tunable `forced-pairing`, until it has been run

(defn pairings () (filter (fn (tool) (info 'parts tool)) (keys tool-table)))

;; A pairing's two tools, or else just the thing itself.
(defn parts-of (thing) (or (info 'parts thing) (list thing)))

(defn pack-tools (extra)
  (set tools (map (fn (tool) (cons tool (car (info 'stock tool))))
                  (filter (fn (tool) (info 'stock tool)) (keys tool-table))))
  (for-each (fn (tool) (demand (has? tool tools) "has no tool named " tool) (add! tool 1 tools)) extra)
  (set recipes (saved-value 'recipes))
  (set forced (nth (cons nil (pairings)) forced-pairing)))

(defn holding? (tool) (> (get tool tools 0) 0))
(defn held-tools () (filter holding? (keys tools)))

;; What two different tools make together, if anything.
(defn recipe (a b)
  (find (fn (tool) (let parts (info 'parts tool)) (and (member a parts) (member b parts))) (keys tool-table)))

(defn partners (tool) (filter (fn (other) (recipe tool other)) (without tool (held-tools))))

(defn kept? (part) (and (member part (parts-of forced)) (< (get part tools) 2)))   ; the last one, saved for `forced`

;; Why a tool cannot be run on a node, or nil if it can.
(defn obstacle (tool node)
  (let need (car (info 'needs tool)))
  (if (and forced (/= tool forced) (any? kept? (parts-of tool))) (str "KEPT FOR " (name-of forced))
      (is need 'ice) (if (not (and (seen? node) (ice-of node))) "AIM AT SCANNED ICE")
      (is need 'hunter) (if (not hunter) "NO HUNTER")
      (is need 'hunter-near) (if (not (member hunter (cons here (links-of here)))) "NO HUNTER WITHIN A LINK")))

(defn use-tool (tool)
  (for-each (fn (part) (add! part -1 tools) (add! part 1 tally)) (parts-of tool))
  (when (info 'parts tool)
    (add! tool 1 tally)
    (add! 'pairings 1 tally)
    (set recipes (cons tool (without tool recipes))))
  (if (is tool forced) (set forced nil))
  (emit 'tool-ran (cons tool target))
  (take-effect tool))
