;; Drawing the network and what stands on it. It shows only what the operator has seen.

;; The order of the pictures in nodes.png and badges.png.
(let node-frames
  '((unscanned . 0) (unscanned-vault . 1) (relay . 2) (gate . 3) (vault . 4) (cache . 5) (purge . 6)
    (ledger . 7) (junk . 8) (black . 9) (red . 10)))
(let badge-frames '((no-data . 0) (vault . 6) (cache . 7) (purge . 8) (ledger . 9)))   ; 1 to 5 are threats

(defn draw-picture (name place) (draw-sprite 'node place 'frame (get name node-frames) 'align 'center))

(defn draw-threat (threat place) (draw-sprite 'badge (- (car place) 50) (- (cdr place) 42) 'frame threat))
(defn draw-prize (kind place) (draw-sprite 'badge (+ (car place) 18) (- (cdr place) 42) 'frame (get kind badge-frames)))

(defn draw-node (node)
  (let place (vector-ref places node))
  (let kind (vector-ref kinds node))
  (let ice (vector-ref ices node))
  (cond ((not (vector-ref seen node)) (draw-picture (if (is kind 'vault) 'unscanned-vault 'unscanned) place))
        ((not ice) (draw-picture kind place))
        (else (draw-picture ice place)
              (draw-threat (threat-of node) place)
              (unless (member kind '(relay gate)) (draw-prize kind place)))))

(defn draw-wires ()
  (dolist (wire wires)
    (let a (car wire))
    (let b (cdr wire))
    (let style (if (and (vector-ref seen a) (vector-ref seen b)) 'solid 'dotted))
    (draw-link (vector-ref places a) (vector-ref places b) 'weight 2 'style style))
  (unless verdict (draw-link (place-of here) (place-of target) 'weight 7)))

(defn draw-hunter-plan ()
  (unless lockdown (draw-link (place-of hunter) (place-of hunter-next) 'weight 7 'style 'dotted))
  (draw-sprite 'reticle (place-of hunter-next) 'frame 1 'align 'center))

(defn draw-hunter ()
  (let spot (tween-value hunter-spot))
  (let place (if (= hunter here) (vec+ spot (vec 44 -14)) spot))
  (draw-sprite 'hunter place 'align 'center 'frame (cond ((> hunter-rest 0) 2) (hunter-awake 1) (else 0)))
  (draw-threat hunter-threat place)
  (when (member hunter vaults) (draw-prize 'vault (place-of hunter)))
  (when (> hunter-rest 0) (write-tag (format "OUT %d" hunter-rest) (car place) (- (cdr place) 56))))

(defn toll-text (node) (format (if (seen? node) "+%d" "+%d?") (known-toll node)))

(defn draw-choices ()
  (draw-sprite 'reticle (place-of target) 'align 'center)
  (dolist (node (links-of here))
    (let place (place-of node))
    (write-tag (toll-text node) (car place) (+ (cdr place) 38))))

(defn draw-flare (progress)
  (when flare-kind
    (let frame (* progress 12))
    (when (< frame 8) (draw-sprite flare-kind flare-place 'frame frame 'align 'center)))
  (when flare-text
    (let width (+ (text-width flare-text 3) 16))
    (let left (clamp (- (car flare-place) (/ width 2)) 0 (- 1024 width)))
    (let top (max 72 (- (cdr flare-place) 60 (* 24 (ease 'out-cubic progress)))))
    (draw-panel left top width 37)
    (draw-text flare-text (+ left 10) (+ top 8) 'scale 3)))

(defn draw-network ()
  (draw-sprite 'backdrop 0 68)
  (draw-wires)
  (when hunter-next (draw-hunter-plan))
  (for-each draw-node nodes)
  (when hunter (draw-hunter))
  (draw-sprite 'operator (tween-value operator-spot) 'align 'center)
  (unless verdict (draw-choices))
  (write-centred "GATE" (car (place-of gate)) 168)
  (when (= turns 0) (write-tag "YOU" (car (place-of gate)) 280))
  (unless (tween-done? flare) (draw-flare (tween-value flare))))
