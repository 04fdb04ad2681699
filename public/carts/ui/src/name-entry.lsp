;; A name, typed on the pad as on a telephone: press a key again for its next letter.
;;
;;   (push-surface 'ui/name-entry '((title . "WHO ARE YOU?") (length . 8))
;;     (fn (o) (when o (print (get 'text o)))))
;;
;; `text` is the name to start from. BACK rubs out a letter, and cancels when there is none.

(let keypad '((PAD-1 . ".-!?1") (PAD-2 . "ABC2") (PAD-3 . "DEF3") (PAD-4 . "GHI4") (PAD-5 . "JKL5")
              (PAD-6 . "MNO6") (PAD-7 . "PQRS7") (PAD-8 . "TUV8") (PAD-9 . "WXYZ9") (PAD-0 . " 0")))

(let prompt nil)
(let longest 0)
(let entered "")
(let open-key nil)      ; the key whose letter is last, while another press would change it
(let presses 0)
(let closer nil)        ; the timer that settles that letter

(defn settle-letter ()
  (cancel-timer closer)
  (set open-key nil))

;; A glyph may be several bytes long.
(defn rub-out ()
  (let end (- (string-length entered) 1))
  (while (and (> end 0) (is (bit-and (string-ref entered end) 192) 128)) (set end (- end 1)))
  (set entered (substring entered 0 end)))

(defn tap-letter (key)
  (let letters (get key keypad))
  (let again (is key open-key))
  (settle-letter)
  (when again (rub-out))
  (when (< (text-length entered) longest)
    (set presses (if again (mod (+ presses 1) (string-length letters)) 0))
    (set entered (str entered (substring letters presses (+ presses 1))))
    (set open-key key)
    (set closer (after 20 settle-letter))
    (sfx 'tick)))

(defn draw-entered ()
  (let scale (if (> longest 12) 2 4))
  (let left (- 512 (* 4 scale longest)))
  (let cursor (- (text-length entered) (if open-key 1 0)))
  (draw-text entered left 150 'scale scale)
  (dotimes (i longest)
    (let x (+ left (* 8 scale i)))
    (draw-link x 190 (+ x (* 6 scale)) 190 'weight (if (is i cursor) 8 2))))

(defn draw-keypad ()
  (dotimes (i 10)
    (let key (nth keypad i))
    (let x (+ 338 (* 120 (if (is i 9) 1 (mod i 3)))))
    (let y (+ 218 (* 66 (floor (/ i 3)))))
    (let letters (substring (cdr key) 0 (- (string-length (cdr key)) 1)))
    (draw-panel x y 108 58)
    (draw-text (mod (+ i 1) 10) (+ x 54) (+ y 10) 'scale 2 'align 'top)
    (draw-text (if (is i 9) "SPACE" letters) (+ x 54) (+ y 34) 'scale 2 'align 'top)
    (when (is (car key) open-key) (draw-link (+ x 2) (+ y 29) (+ x 105) (+ y 29) 'weight 54 'ink 'xor))))

(defn finish-entry ()
  (sfx 'confirm)
  (resolve 'text entered))

(defoutcome entry
  (field text string))

(defsurface name-entry tactical
  (title "NAME")
  (offer)
  (see-through)
  (transition none)
  (outcome entry)
  (on-enter (args)
    (set args (as-record 'title args))
    (set prompt (text-in args 'title "YOUR NAME"))
    (set longest (clamp (floor (or (get 'length args) 8)) 1 24))
    (set entered (text-in args 'text ""))
    (while (> (text-length entered) longest) (rub-out))
    (settle-letter)
    (fade-scene 0.5))
  (command EVAL (and (/= entered "") "DONE") (finish-entry))
  (command ENTER (and (/= entered "") "") (finish-entry))
  (command CDR (and open-key "NEXT LETTER") (settle-letter))
  (command (BACK repeat) (and (/= entered "") "RUB OUT") (settle-letter) (rub-out))
  (command BACK (and (is entered "") "CANCEL") (pop-surface))
  (on-key (key class ms) (when (has? key keypad) (tap-letter key)))
  (on-hud ()
    (draw-panel 296 96 432 396 prompt)
    (draw-entered)
    (draw-keypad)))
