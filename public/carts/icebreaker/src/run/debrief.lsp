;; The last screen of a run: how it went, and what it paid.

(let account nil)                 ; the mission's result, and the deck as it was before
(let counting (make-tween 1))     ; the takings count up from nothing

(defn gained (key total) (- total (get key account total)))

(defn print-goals ()
  (let row 24)
  (cell-box 2 20 60 28 "GOALS")
  (dolist (goal (goals))
    (cell-write (str (case (get 'state goal) (done "★ ") (failed "✖ ") (else "- ")) (get 'text goal)) 6 row)
    (when (is (get 'role goal) 'primary) (cell-write-right "MAIN" 59 row))
    (set row (+ row 4))))

(defn figures (board flight)
  (append (when board
            `(("DATA TAKEN" ,(get 'extracted board))
              ("TRACE" ,(format "%d IN %d TURNS" (get 'trace board) (get 'turns board)))
              ("BONUSES" ,(length (get 'bonuses board)))))
          (when flight
            `(("HULL" ,(format "%d AFTER %d SEC" (get 'hull flight) (floor (/ (get 'ticks flight) 20))))
              ("CARGO" ,(get 'cargo flight))))))

(defn print-figures (won)
  (let board (phase-outcome 'breach))
  (let flight (phase-outcome 'sortie))
  (let row 24)
  (cell-box 64 20 62 28 "THE RUN")
  (unless board (cell-write "ABORTED." 68 row))
  (dolist (figure (figures board flight))
    (cell-write (car figure) 68 row)
    (cell-write-right (nth figure 1) 122 row)
    (set row (+ row 4)))
  (when won
    (let score (run-score))
    (cell-write (if (> score (get 'best account)) "SCORE: NEW BEST" "SCORE") 68 row)
    (cell-write-right score 122 row)))

(defn parting-words (won)
  (let before (get 'reputation account (deck-reputation)))
  (let opened (find (fn (contract) (and (open-contract? contract) (< before (get 'needs contract)))) contracts))
  (cond (opened (str "WORD GETS AROUND. NOW OPEN: " (get 'name opened)))
        ((and won (tutorial? (terms))) "YOU ARE READY. THE PAWN SHOP IS A REAL JOB.")
        (won "THE CLIENT IS PLEASED.")
        ((phase-outcome 'sortie) "TIP: PING WHEN A SENTRY TAKES AIM, AND WAIT OUT LASERS.")
        (else "TIP: SCAN FIRST, AND SPIKE THE ICE YOU WILL CROSS TWICE.")))

(defn print-debrief ()
  (let won (is (get 'result account) 'success))
  (let counted (fn (amount) (str (if (< amount 0) "" "+") (round (* amount (tween-value counting))))))
  (print-headline (if won "JOB DONE" "BURNED"))
  (cell-write-centred (term 'name) 15 3)
  (print-goals)
  (print-figures won)
  (cell-write-centred (format "%s¤   REP %s" (counted (gained 'credits (deck-credits)))
                              (counted (gained 'reputation (deck-reputation))))
                      52 5)
  (cell-write-centred (parting-words won) 61 2)
  (cell-print 2 67 1 0 (string-repeat "─" 124))
  (cell-write "ENTER OR EVAL: BACK TO THE CONTRACTS" 4 70)
  (cell-heat 86 70))

(defn print-headline (text)
  (let width (/ (text-width text 9) 8))
  (let left (- 64 (floor (/ width 2))))
  (cell-print-big left 3 1 0 text 9)
  (dolist (row (range 3 11))
    (cell-print 2 row 1 0 (str (string-repeat "░" (- left 14)) "▒▒▒▒▓▓▓█"))
    (cell-print (+ left width 3) row 1 0 (str "█▓▓▓▒▒▒▒" (string-repeat "░" (- 115 left width))))))

(defsurface debrief mode
  (title "DEBRIEF")
  (on-enter (args)
    (set account args)
    (play-tune 'night-city)
    (tween-set! counting 0)
    (ease-to counting 1 30 'out-cubic))
  (command EVAL "CONTRACTS" (resolve))
  (on-key (key class ms) (when (is key 'ENTER) (resolve)))
  (on-draw () (print-debrief)))
