;; Bots that play a whole run, and stop at its debrief. Each used cart has bots of the same names for its own surface.

;; They skip the tutorial.
(defn choose-job (surface)
  (when (is surface 'contract-list)
    (cond ((tutorial? (chosen-contract)) 'PAD-8)
          ((open-contract? (chosen-contract)) 'EVAL)
          (else 'PAD-2))))

(defbot greedy (surface)
  "On the board it takes the fewest links, never scans, and spends a tool on the first trouble that it sees. It flies on full boost."
  (choose-job surface))

(defbot careful (surface)
  "On the board it scans before it steps, takes the cheapest way and saves its tools for the worst ICE, but never uses a tool that you add. In flight it waits for lasers and pings sentries."
  (choose-job surface))

(defbot sapper (surface)
  "On the board it plays one fixed line: it scans and walks, kills the HUNTER with a LANDMINE, and leaves by BACKDOOR. It flies as careful does."
  (choose-job surface))
