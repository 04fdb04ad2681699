;; The first screen: choose a contract.

(let chosen 0)

(defn chosen-contract () (nth (jobs) chosen))

(defn move-choice (step)
  (set chosen (mod (+ chosen step (length (jobs))) (length (jobs))))
  (sfx 'blip))

;; A newcomer starts on the tutorial, and anyone else on the hardest contract that is open.
(defn open-contract-list ()
  (set chosen (if (= 0 (+ (deck-reputation) (best-score tutorial))) 0 (count open-contract? contracts)))
  (play-tune 'night-city))

;; A mode surface is redrawn only when something happens, so a timer keeps the skyline alive.
(defn keep-moving ()
  (redraw)
  (after 2 keep-moving))

(defn take-contract ()
  (let before (list (cons 'credits (deck-credits)) (cons 'reputation (deck-reputation))
                    (cons 'best (best-score (chosen-contract)))))
  (sfx 'prize)
  (start-mission (if (tutorial? (chosen-contract)) 'lesson 'heist) (chosen-contract)
                 (fn (result)
                   (push-surface 'debrief (put 'result result before) (fn (o) (open-contract-list))))))

(defn print-contract (contract row selected)
  (let open (open-contract? contract))
  (let ink (if selected 0 1))
  (let line (str (if selected " ► " "   ")
                 (pad-right (get 'name contract) 14)
                 (pad-left (if open (get 'pay contract) (format "REP %d" (get 'needs contract))) 7)
                 (if open "¤ " "  ")))
  (when selected
    (dolist (edge (list (- row 1) (+ row 2))) (cell-print 4 edge 1 0 (string-repeat "█" 52))))
  (cell-print-big 4 row ink (- 1 ink) line 2)
  (unless open (cell-print-big 52 row ink (- 1 ink) (char->string 0x13) 2)))

(defn print-heist-terms (contract)
  (let stars (index-of contract (jobs)))
  (let best (best-score contract))
  (cell-write "1 RAID ITS NETWORK FOR DATA" 64 43)
  (cell-write "2 FLY A DRONE TO ITS CORE" 64 46)
  (cell-write "BONUS: EMPTY EVERY VAULT," 64 50)
  (cell-write (format "TRACE UNDER %d, HULL OVER %d" quiet-trace sound-hull) 64 53)
  (cell-write (str "DANGER " (string-repeat "●" stars) (string-repeat "○" (- (length contracts) stars))) 64 57)
  (cell-write-right (if (> best 0) (format "BEST %d" best) (format "REP +%d" (get 'fame contract))) 122 57))

(defn print-lesson-terms ()
  (cell-write "A SHORT TUTORIAL: LEARN TO" 64 43)
  (cell-write "RAID A NETWORK, STEP BY STEP." 64 46)
  (cell-write (if (> (best-score tutorial) 0) "DONE ★" "START HERE") 64 57))

(defn print-terms (contract)
  (cell-box 60 32 66 28 (get 'name contract))
  (cell-write (car (get 'pitch contract)) 64 36)
  (cell-write (nth (get 'pitch contract) 1) 64 39)
  (if (tutorial? contract) (print-lesson-terms) (print-heist-terms contract)))

;; Five rows fit, and the list scrolls if there are more.
(defn print-contract-list ()
  (let shown (take (drop (jobs) (max 0 (- chosen 4))) 5))
  (print-skyline (get 'roof (chosen-contract) '(62 . 20)))
  (cell-box 2 32 56 28 "CONTRACTS")
  (dolist (contract shown)
    (print-contract contract (+ 36 (* 5 (index-of contract shown))) (is contract (chosen-contract))))
  (print-terms (chosen-contract))
  (cell-write-centred (if (open-contract? (chosen-contract))
                          "↑↓ CHOOSE    ENTER OR EVAL: TAKE THE JOB"
                          "LOCKED. FINISH EASIER JOBS TO EARN REPUTATION.")
                      63 2)
  (cell-print 2 67 1 0 (string-repeat "─" 124))
  (cell-write (format "%s  %d¤  REP %d" (deck-handle) (deck-credits) (deck-reputation)) 4 70)
  (cell-heat 86 70))

(defsurface contract-list mode
  (title "CONTRACTS")
  (on-enter (args) (open-contract-list) (keep-moving))
  (command PAD-2 "UP" (move-choice -1))
  (command PAD-8 "DOWN" (move-choice 1))
  (command EVAL (and (open-contract? (chosen-contract)) "TAKE THE JOB") (take-contract))
  (on-key (key class ms)
    (cond ((is key 'CDR) (move-choice 1))
          ((and (member key '(ENTER CAR)) (open-contract? (chosen-contract))) (take-contract))
          (else (sfx 'refuse))))
  (on-draw () (print-contract-list)))
