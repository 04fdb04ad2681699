;; Drawing the network and what stands on it. It shows only what the operator has seen.

(defn draw-node (node)
  (let place (place-of node))
  (let kind (kind-of node))
  (if (not (seen? node)) (draw-sprite 'unscanned place 'frame (if (is kind 'vault) 1 0) 'align 'center)
      (not (ice-of node)) (draw-art kind place)
      (do (draw-art (ice-of node) place)
          (draw-counter (threat-of node) (vec- place (vec 34 26)))
          (if (info 'badge kind) (draw-sprite 'badge (vec+ place (vec -50 6)) 'frame (car (info 'badge kind)))))))

(defn draw-wires (a)
  (for-each (fn (b)
              (if (< a b)
                  (draw-link (place-of a) (place-of b) 'weight 2 'style (if (and (seen? a) (seen? b)) 'solid 'dotted))))
            (links-of a)))

(defn draw-path (path style) (for-each-pair (fn (a b) (draw-link (place-of a) (place-of b) 'weight 7 'style style)) path))

;; It stands beside its node, so that what the node holds stays in sight.
(defn draw-hunter ()
  (let place (vec+ (tween-value hunter-spot) (vec 60 0)))
  (draw-sprite 'hunter place 'align 'center 'frame (if (> hunter-rest 0) 2 hunter-awake 1 0))
  (draw-counter hunter-threat (vec+ place (vec 30 -28)))
  (if (> hunter-rest 0) (write-tag (str "OUT " hunter-rest) (+ (car place) 20) (+ (cdr place) 38))))

;; What a path will cost, under the node at its end.
(defn draw-price (path)
  (let place (place-of (last path)))
  (write-tag (str "+" (total known-toll path) (if (every? seen? path) "" "?")) (car place) (+ (cdr place) 40)))

(defn draw-flare (time)
  (if (< time 0.66) (draw-sprite flare-kind flare-place 'frame (* time 12) 'align 'center))
  (if flare-text (write-tag flare-text (car flare-place) (max 76 (- (cdr flare-place) 50 (* 20 time))))))

;; Once the game is over, the thick line is the way that the operator went.
(defn draw-network (path)
  (draw-sprite 'backdrop 0 68)
  (for-each draw-wires nodes)
  (draw-path (if verdict trail (cons here path)) 'solid)
  (when hunter-next
    (if (not lockdown) (draw-path (list hunter hunter-next) 'dotted))
    (draw-sprite 'reticle (place-of hunter-next) 'frame 1 'align 'center))
  (for-each draw-node nodes)
  (if hunter (draw-hunter))
  (draw-sprite 'operator (tween-value operator-spot) 'align 'center)
  (if (or inspected (not verdict)) (draw-sprite 'reticle (place-of (focus)) 'align 'center))
  (if verdict nil
      inspected (draw-price path)
      (for-each draw-price (map list (links-of here))))
  (write-centred (if (= turns 0) "YOU" "GATE") 64 (- (cdr (place-of gate)) 66))
  (if (not (tween-done? flare)) (draw-flare (tween-value flare))))
