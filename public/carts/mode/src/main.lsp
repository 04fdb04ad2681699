;; CIPHER: guess the code. A mode surface is made of cells, and runs only when a key is pressed.
(deftunable attempts 7 (range 1 8) "Guesses before the lock seals")
(deftunable reward 50 (range 0 500 10) "Credits for each guess left over, and one more")

(defsfx blip (volume 11 6) (notes E5 E5))
(defsfx fanfare (speed 2) (decay 1) (notes C5 E5 G5 C6+4+7 _ _))

(let code nil)      ; three different digits
(let guess nil)     ; the digits on the dials
(let dial 0)        ; which dial turns
(let history nil)   ; the lines of earlier guesses, newest first

(defoutcome cipher
  (field result (enum cracked sealed))
  (field guesses (int 1 8))
  (commit (o)
    (when (is (get 'result o) 'cracked)
      (add-credits (* reward (+ 1 (- attempts (get 'guesses o))))))))

(defn turn (by)
  (vector-set! guess dial (+ 1 (mod (+ (vector-ref guess dial) by 5) 6)))
  (sfx 'blip))

(defn submit ()
  (let digits (vector->list guess))
  (let placed (count (fn (i) (is (nth digits i) (nth code i))) '(0 1 2)))
  (let astray (- (count (fn (digit) (member digit digits)) code) placed))
  (let clue (str (string-repeat "●" placed) (string-repeat "○" astray)))
  (set history (cons (str (join digits " ") "   " clue) history))
  (sfx (if (is placed 3) 'fanfare 'blip))
  (cond ((is placed 3) (resolve 'result 'cracked 'guesses (length history)))
        ((>= (length history) attempts) (resolve 'result 'sealed 'guesses (length history)))))

(defn draw-dials ()
  (dotimes (i 3)
    (let col (+ 10 (* i 16)))
    (cell-print-big col 26 1 0 (str (vector-ref guess i)) 12)
    (when (is i dial)
      (cell-print-big (+ col 4) 21 1 0 "▲" 4)
      (cell-print-big (+ col 4) 39 1 0 "▼" 4))))

(defn draw-history ()
  (half-block-rect 66 36 1 100 t)
  (let lines (reverse history))
  (dotimes (i attempts)
    (cell-print-big 74 (+ 20 (* i 6)) 1 0 (or (nth lines i) "- - -") 4)))

(defsurface terminal mode
  (title "CIPHER")
  (outcome cipher)
  (on-enter (args)
    (set code (take (shuffle (range 1 7)) 3))
    (set guess (vector 1 2 3))
    (set dial 0)
    (set history nil))
  (command (PAD-4 repeat) "DIAL" (set dial (mod (+ dial 2) 3)))
  (command (PAD-6 repeat) "DIAL" (set dial (mod (+ dial 1) 3)))
  (command (PAD-2 repeat) "TURN" (turn 1))
  (command (PAD-8 repeat) "TURN" (turn -1))
  (command EVAL "TRY" (submit))
  (on-draw ()
    (cell-print-big 6 4 1 0 "CIPHER" 5)
    (cell-print-big 6 12 1 0 "THE CODE IS THREE DIFFERENT DIGITS, 1 TO 6" 2)
    (draw-dials)
    (draw-history)
    (cell-print-big 6 52 1 0 "● RIGHT DIGIT, RIGHT PLACE" 2)
    (cell-print-big 6 56 1 0 "○ RIGHT DIGIT, WRONG PLACE" 2)
    (cell-print-big 6 64 1 0 "←→ PICK  ↑↓ TURN  EVAL TRY" 2)))

(defn cart-init () (push-surface 'terminal))
