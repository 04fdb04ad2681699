;; Drawing the words round the network: the meters, the advice, the node's card and the tools.

;; Centred, and at half the size if it would be wider than `width`.
(defn write-within (width text x y) (draw-text text x y 'scale (if (> (text-width text 2) width) 1 2) 'align 'top))

;; Lays pairs out in two columns, with a gap for each nil. `f` draws one, from its two halves and its place.
(defn draw-grid (f x y items)
  (for-each (fn (pair)
              (let n (index-of pair items))
              (if pair (f (car pair) (cdr pair) (+ x (* 244 (mod n 2))) (+ y (* 27 (floor (/ n 2)))))))
            items))

;; `toll` is the trace of what the operator is about to do.
(defn draw-meters (toll)
  (let shown (/ (tween-value shown-trace) trace-limit))
  (draw-text (str "TRACE " (round trace)) 8 10 'scale 3)
  (draw-gauge 228 6 360 30 shown)
  (draw-link (+ 232 (* 352 shown)) 21 (+ 232 (* 352 (min 1 (/ (+ trace toll) trace-limit)))) 21 'weight 6)
  (write "DATA" 612 14)
  (for-each (fn (n) (draw-sprite 'badge (+ 682 (* n 32)) 5 'frame (if (< n data) 1 0))) (range 0 (max data quota)))
  (if hunt-heat (draw-heat) (write-right (str "TURN " turns) 1016 14)))

(defn advice (toll)
  (if verdict "THE WHOLE BOARD IS REVEALED. THE THICK LINE IS YOUR WAY."
      (and picked (not (can-run?))) (str "IT CANNOT RUN: " (obstacle (chosen-tool) target))
      (>= (+ trace toll) trace-limit) "THAT WOULD TRACE YOU!"
      news news
      (is hunter-next here) "THE HUNTER STRIKES HERE NEXT. MOVE, OR STUN IT."
      (< data quota) (str "TAKE " (- quota data) " DATA ♦ AND BE BACK AT THE GATE BEFORE TRACE HITS " trace-limit ".")
      "YOU HAVE ENOUGH DATA. GET BACK TO THE GATE."))

(defn draw-tip (items) (for-each (fn (text) (write-tag text 512 (+ 368 (* 22 (index-of text items))))) items))

;;; The left panel

(defn draw-card (title a b)
  (draw-panel 4 412 504 170 title)
  (write-within 496 a 256 448)
  (write-within 496 b 256 474))

(defn node-title (node)
  (str (if (is node hunter) (str "HUNTER " hunter-threat ", ") "")
       (if (not (seen? node)) "UNSCANNED " (ice-of node) (str (name-of (ice-of node)) " " (threat-of node) ", ") "")
       (if (or (seen? node) (member node vaults)) (name-of (kind-of node)) "NODE")))

(defn itemised (path)
  (str "MOVE " (* trace-per-move (length path))
       " + ICE " (total ice-toll path) (if (every? seen? path) "" "?")
       (if (any? hunter-meets? path) (str " + HUNTER " (total hunter-toll path)) "")))

(defn draw-node-card (node path)
  (draw-card (node-title node)
             (if (seen? node) (text-of (or (ice-of node) (kind-of node))) "MAY HIDE ICE. SCAN TO SEE.")
             (if (= node here) "YOU ARE HERE." verdict "" (itemised path)))
  (if (not verdict)
      (draw-grid write-key 16 505
                 (list '(DPAD . "AIM") (cons 'ENTER (if inspected "ONE STEP" "GO IN"))
                       (and (can-scan?) (cons 'INFO (str "SCAN +" trace-per-scan)))
                       (cons 'LAMBDA (if inspected "DONE" "INSPECT"))
                       '(BACK . "RETREAT") '(QUOTE . "RULES")))))

(defn draw-retreat-card (toll)
  (draw-card "LEAVE THE NETWORK NOW?"
             (str "IT COSTS " toll " TRACE,")
             (str "AND YOU DROP " (if (= here gate) 0 (min data retreat-drop)) " DATA."))
  (draw-grid write-key 16 559 '((BACK . "LEAVE") (NIL . "STAY"))))

(defn draw-verdict ()
  (draw-card nil (if (traced?) "THE DATA IS LOST." (str "OUT WITH " data " DATA OF " quota ".")) "")
  (draw-text (if (traced?) "TRACED" (is verdict 'success) "CRACKED" "RETREATED") 256 490 'scale 6 'align 'top))

;;; The right panel

(defn draw-slot (tool)
  (let width (/ 496 (length tools)))
  (let x (+ 520 (* width (+ (index-of tool (keys tools)) 0.5))))
  (draw-art tool (vec (- x 10) 470) (if (holding? tool) 0 0.7))
  (draw-counter (get tool tools) (vec (+ x (/ width 5)) 482))
  (write-within width (name-of tool) x 506)
  (if (or (is tool picked) (is tool pinned)) (draw-link (- x 24) 525 (+ x 24) 525 'weight 4)))

(defn tool-title (tool)
  (str (name-of tool) (if (info 'parts tool) (str " = " (join (map name-of (parts-of tool)) " + ")) "")))

(defn draw-tools ()
  (draw-panel 516 412 504 170 (if picked (tool-title (chosen-tool)) "TOOLS: EACH WORKS ONCE"))
  (for-each draw-slot (keys tools))
  (if picked (write-within 496 (text-of (chosen-tool)) 768 532))
  (write-key 'APPLY (if picked "NEXT" "PICK A TOOL") 528 559)
  (if (can-pair?) (write-key 'CONS "PAIR" 712 559))
  (if (can-run?) (write-key 'EVAL "RUN" 880 559)))

(defn draw-account ()
  (draw-panel 516 412 504 170 "WHERE THE TRACE CAME FROM")
  (draw-grid (fn (cause name x y) (write name x y) (write-right (round (get cause tally)) (+ x 208) y))
             528 448 trace-causes)
  (draw-grid write-key 528 559 '((DPAD . "INSPECT") (EVAL . "GO ON"))))

(defn draw-panels (path)
  (let toll (if verdict 0 leaving (way-out-toll trace-per-retreat) (total known-toll path)))
  (draw-meters toll)
  (write-centred (advice toll) 512 50)
  (if (not (member here (cdr trail))) (draw-tip (get here tips)))
  (if leaving (draw-retreat-card toll)
      (and verdict (not inspected)) (draw-verdict)
      (draw-node-card (focus) path))
  (if verdict (draw-account) (draw-tools)))
