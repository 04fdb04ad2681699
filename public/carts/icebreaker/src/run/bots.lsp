;; Bots that play a whole run, and stop at its debrief. Try: amberdeck playtest . --surface ice-board --bot careful

(defn play-run (surface board-move flight-move)
  (case surface
    (contract-list (if (open-contract? (chosen-contract)) 'EVAL 'PAD-2))
    (ice-board (play-board board-move))
    (manual 'QUOTE)
    (drone (play-drone flight-move))
    (break-in (case stage
                (reading 'EVAL)
                (typing (nth cipher typed))))))

(defbot greedy (surface) (play-run surface greedy-move greedy-flight))
(defbot careful (surface) (play-run surface careful-move careful-flight))
(defbot sapper (surface) (play-run surface sapper-move careful-flight))
