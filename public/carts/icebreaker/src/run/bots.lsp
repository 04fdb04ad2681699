;; Bots that play a whole run, and stop at its debrief. Each used cart has bots of the same names for its own surface.

(defn choose-job (surface)
  (when (is surface 'contract-list)
    (if (open-contract? (chosen-contract)) 'EVAL 'PAD-2)))

(defbot greedy (surface) (choose-job surface))
(defbot careful (surface) (choose-job surface))
(defbot sapper (surface) (choose-job surface))
