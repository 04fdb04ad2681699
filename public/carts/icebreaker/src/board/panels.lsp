;; Drawing the words round the network: the meters, the advice, the target's card and the tools.

(defn draw-meters ()
  (let shown (tween-value shown-trace))
  (let scale (/ 352 trace-limit))
  (draw-text (format "TRACE %d" (round trace)) 8 10 'scale 3)
  (draw-gauge 228 6 360 30 (/ shown trace-limit))
  (unless verdict
    (draw-link (+ 232 (* scale shown)) 21 (+ 232 (* scale (min trace-limit (+ trace (known-toll target))))) 21 'weight 6))
  (write "DATA" 612 14)
  (dotimes (i (max data quota))
    (draw-sprite 'badge (+ 682 (* i 32)) 5 'frame (get (if (< i data) 'vault 'no-data) badge-frames)))
  (if heat (draw-heat 824 14) (write-right (format "TURN %d" turns) 1016 14)))

(let gem-glyph 4)

(defn advice ()
  (cond ((is hunter-next here) "THE HUNTER STRIKES HERE NEXT. MOVE, OR STUN IT.")
        ((and lockdown hunter-next) "GET BACK TO THE GATE. THE HUNTER LEAPS THERE NEXT.")
        ((>= data quota) (if vaults "ENOUGH DATA. GET BACK TO THE GATE, OR RISK ONE MORE VAULT."
                                    "EVERY VAULT IS EMPTY. GET BACK TO THE GATE."))
        (else (format "RAID %d %s %c AND RETURN TO THE GATE BEFORE TRACE HITS %d."
                      (- quota data) (if (= (- quota data) 1) "VAULT" "VAULTS") gem-glyph trace-limit))))

(defn target-title ()
  (let kind (node-info 'name (kind-of target)))
  (cond ((hunter-at? target) (format "HUNTER, THREAT %d" hunter-threat))
        ((not (seen? target)) (if (member target vaults) "UNSCANNED VAULT" "UNSCANNED NODE"))
        ((not (ice-of target)) kind)
        (else (format (if (is (kind-of target) 'relay) "%s, THREAT %d" "%s %d GUARDS A %s")
                      (ice-info 'name (ice-of target)) (threat-of target) kind))))

(defn target-text ()
  (cond ((>= (+ trace (known-toll target)) trace-limit) "GOING IN WOULD TRACE YOU!")
        ((hunter-at? target) "IT BITES IF YOU WALK INTO IT.")
        ((hunter-meets? target) "THE HUNTER GOES THERE NEXT!")
        ((not (seen? target)) "MAY HIDE ICE. SCAN TO SEE.")
        ((ice-of target) (ice-info 'text (ice-of target)))
        (else (node-info 'text (kind-of target)))))

(defn draw-target-card ()
  (draw-panel 4 412 504 170 (target-title))
  (write (target-text) 16 448)
  (write-key 'arrows "AIM" (write-cap 'CDR 16 478) 478)
  (write-key 'ENTER "GO IN" (write-cap 'CAR 16 505) 505)
  (write-right (toll-text target) 498 505)
  (if (can-scan?)
      (write-key 'INFO (format "SCAN AROUND YOU       +%d" trace-per-scan) 16 532)
      (write "ALL AROUND YOU IS SCANNED." 16 532))
  (write-key 'BACK "RETREAT" 16 559)
  (write-key 'QUOTE "RULES" 296 559))

(defn draw-retreat-card ()
  (draw-panel 4 412 504 170 "LEAVE THE NETWORK NOW?")
  (write (format "IT COSTS %d TRACE," (retreat-toll)) 16 448)
  (write (format "AND YOU DROP %d DATA." (if (= here gate) 0 (min data retreat-drop))) 16 474)
  (when (>= (+ trace (retreat-toll)) trace-limit) (write "THAT WOULD TRACE YOU!" 16 500))
  (write-key 'BACK "AGAIN TO LEAVE" 16 532)
  (write-key 'NIL "STAY" 16 559))

(defn tool-text (tool) (format (tool-info 'text tool) (power tool)))

(defn known? (tool) (or (not pinned) (member tool recipes)))

(defn tools-title (tool)
  (let name (if (known? tool) (tool-info 'name tool) "???"))
  (cond (pinned (format "%s + %s = %s" (tool-info 'name pinned) (tool-info 'name picked) name))
        (tool name)
        (else "TOOLS: EACH WORKS ONCE")))

(defsprite slot (outline 112 60 3))

(defn draw-tool-slots ()
  (let frame 0)
  (dolist (slot tools)
    (let x (+ 522 (* frame 126)))
    (draw-sprite 'tool (+ x 8) 450 'frame frame 'fade (if (> (cdr slot) 0) 0 0.7))
    (draw-text (cdr slot) (+ x 70) 463 'scale 3)
    (when (or (is (car slot) picked) (is (car slot) pinned)) (draw-sprite 'slot x 444))
    (set frame (+ frame 1))))

(defn draw-tool-keys (tool)
  (write (if (known? tool) (tool-text tool) "UNKNOWN. RUN IT TO FIND OUT.") 528 508)
  (if (usable? tool target)
      (write-key 'EVAL "RUN" 528 532)
      (write (if (is (tool-info 'needs tool) 'ice) "AIM AT ICE" "NO HUNTER") 528 532))
  (when (can-pair?) (write-key 'CONS "PAIR IT" 768 532))
  (write-key 'APPLY "NEXT" 528 559)
  (write-key 'NIL "PUT AWAY" 768 559))

(defn draw-tools ()
  (let tool (chosen-tool))
  (draw-panel 516 412 504 170 (tools-title tool))
  (draw-tool-slots)
  (cond (tool (draw-tool-keys tool))
        (else (write "SPIKE   GHOST   DECOY   SONAR" 532 508)
              (write-key 'APPLY "PICK A TOOL" 528 559))))

(defn draw-panels ()
  (draw-meters)
  (if news
      (write-tag news 512 50)
      (write-centred (advice) 512 50))
  (if leaving (draw-retreat-card) (draw-target-card))
  (draw-tools))

;; The end of a board or of a flight.
(defn draw-banner (headline detail)
  (draw-panel 132 168 760 216)
  (draw-panel 138 174 748 204)
  (draw-text headline 512 204 'scale 7 'align 'top)
  (write-centred detail 512 290)
  (write-key 'EVAL "GO ON" 426 338))

(defn draw-verdict ()
  (cond ((traced?) (draw-banner "TRACED" "THEY FOUND YOU. THE DATA IS LOST."))
        ((is verdict 'success) (draw-banner "CRACKED" (format "OUT WITH %d DATA, AT TRACE %d." data trace)))
        (else (draw-banner "RETREATED" (format "OUT WITH %d DATA OF THE %d WANTED." data quota)))))
