;; BREAK-IN: learn a key of arrows, then type it from
;; memory against the clock.
;;
;; To use it in a cart of your own, name it `break-in`
;; under [uses] in cart.toml, and push it:
;;
;;   (push-surface 'break-in/break-in nil
;;     (fn (o)
;;       (notify (if (get 'repelled o) "SAFE" "ROBBED"))))
;;
;; In place of nil, give a record with any of these,
;; such as '((length . 3) (fine . 0)):
;;
;;   length    arrows in the key, from 2 to 8
;;   ticks     the time to type it in
;;   fine      credits that a slip costs
;;   headline  the text at the top, of up to 25 letters
;;   stakes    the line that tells what a slip costs
;;
;; The first three default to the tunables below. It has
;; music of its own, so start yours again afterwards.

(deftunable key-length 5 (range 2 8) "Arrows in the key that repels a break-in")
(deftunable key-ticks 120 (range 20 400 10) "Ticks to type it in")
(deftunable break-in-fine 50 (range 0 500 10) "Credits stolen when one is lost")

(let arrows '((PAD-2 . "↑") (PAD-8 . "↓") (PAD-4 . "←") (PAD-6 . "→")))

(let terms nil)                  ; the arguments
(let cipher nil)
(let typed 0)
(let stage nil)                  ; opening, reading, typing, repelled or lost
(let eyelid (make-tween 0))      ; 1 is wide open
(let fuse (make-tween 1))

(defn fine () (max 0 (round (get 'fine terms break-in-fine))))

(defoutcome intrusion
  (field repelled bool)
  (commit (o)
    (unless (get 'repelled o) (add-credits (- 0 (clamp (deck-credits) 0 (fine)))))))

(defn end-break-in (ending)
  (when (is stage 'typing)
    (set stage ending)
    (tween-set! fuse (tween-value fuse))
    (music nil)
    (sfx (if (is ending 'repelled) 'prize 'blast))
    (when (is ending 'repelled) (ease-to eyelid 0 10))
    (after 24 (fn () (resolve 'repelled (is ending 'repelled))))))

(defn start-typing ()
  (let time (get 'ticks terms key-ticks))
  (set stage 'typing)
  (sfx 'blip)
  (ease-to fuse 0 time)
  (after time (fn () (end-break-in 'lost) (redraw))))

(defn type-arrow (key)
  (cond ((is key (nth cipher typed))
         (set typed (+ typed 1))
         (sfx 'hop)
         (when (= typed (length cipher)) (end-break-in 'repelled)))
        (else (end-break-in 'lost))))

(defn typing-label (key) (and (is stage 'typing) (get key arrows)))

(defn draw-cipher ()
  (dotimes (i (length cipher))
    (let x (+ 512 (* 112 (- i (/ (- (length cipher) 1) 2)))))
    (let hidden (and (is stage 'typing) (>= i typed)))
    (draw-panel (- x 48) 330 96 96)
    (draw-text (if hidden "?" (get (nth cipher i) arrows)) x 378 'scale 8 'align 'center
               'invert (< i typed) 'fade (if hidden 0.5 0))))

(defn draw-break-in-orders ()
  (case stage
    (typing (write-centred "TYPE THE KEY WITH ←↑↓→" 512 456)
            (draw-gauge 212 492 600 32 (tween-value fuse)))
    (repelled (draw-text "LOCKED OUT" 512 470 'scale 5 'align 'top))
    (lost (draw-text "IT GOT IN" 512 470 'scale 5 'align 'top))
    (else (write-centred "LEARN THIS KEY. YOU MUST TYPE IT FROM MEMORY, FAST." 512 456)
          (write-centred (get 'stakes terms (if (> (fine) 0) "ONE SLIP COSTS CREDITS." "ONE SLIP LETS IT IN.")) 512 484)
          (when (is stage 'reading) (write-key 'EVAL "I HAVE IT" 396 536)))))

(defsurface break-in tactical
  (title "BREAK-IN")
  (offer)
  (outcome intrusion)
  (on-enter (args)
    (set terms args)
    (set cipher (map (fn (_) (pick (keys arrows))) (range 0 (clamp (round (get 'length terms key-length)) 2 8))))
    (set typed 0)
    (set stage 'opening)
    (tween-set! fuse 1)
    (tween-set! eyelid 0)
    (ease-to eyelid 1 16 'in-quad)
    (music 'hunted)
    (sfx 'siren)
    ;; Keys meant for the screen underneath must not count.
    (after 20 (fn () (set stage 'reading) (redraw))))
  (command EVAL (and (is stage 'reading) "READY") (start-typing))
  (command PAD-2 (typing-label 'PAD-2) (type-arrow 'PAD-2))
  (command PAD-8 (typing-label 'PAD-8) (type-arrow 'PAD-8))
  (command PAD-4 (typing-label 'PAD-4) (type-arrow 'PAD-4))
  (command PAD-6 (typing-label 'PAD-6) (type-arrow 'PAD-6))
  (on-key (key class ms) (when (and (is key 'ENTER) (is stage 'reading)) (start-typing)))
  (on-exit () (music nil))
  (on-draw ()
    (draw-text (get 'headline terms "SECURITY HAS FOUND YOU") 512 24 'scale 5 'align 'top)
    (draw-sprite 'eye 512 88 'frame (round (* 4 (tween-value eyelid))) 'scale 2 'align 'top)
    (draw-cipher)
    (draw-break-in-orders)))

(defn cart-init () (push-surface 'break-in))

;;; The bots have the names of ICEBREAKER's, so that each can play a whole run.

(defn next-key ()
  (case stage
    (reading 'EVAL)
    (typing (nth cipher typed))))

(defbot greedy (surface) "Types the key without a slip." (next-key))
(defbot careful (surface) "Types the key without a slip." (next-key))
(defbot sapper (surface) "Types the key without a slip." (next-key))
