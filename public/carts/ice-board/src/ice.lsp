;; The classes of ICE. The rules themselves use `junk`, `black` and `hunter`, so keep those three.
;;
;;   threat  the threat that it is made with, or the least and the most
;;   odds    its weight among the classes, 1 to 5 links from the gate
;;   does    what else happens when it bites

(let ice-table
  (table
    (junk (name "JUNK ICE") (threat 1) (odds 5 3 2 1 1)
          (text "BITES ONCE, THEN BURNS OUT.")
          (does (set-ice here nil 0)))
    (black (name "BLACK ICE") (threat 2 3) (odds 4 5 5 4 3)
           (text "BITES EACH TIME YOU ENTER."))
    (red (name "RED ICE") (threat 4 5) (odds 0 2 3 4 5)
         (text "BITES HARD. WAKES THE HUNTER.")
         (does (wake-hunter)))
    (hunter (threat 4 5)
            (text "CHASES YOU, A LINK A TURN."))))

(deftunable trace-per-threat 6 (range 0 12) "The trace that a bite costs for each point of threat.")
(deftunable trace-per-ambush 8 (range 0 20) "The extra trace for a bite from ICE that was not scanned.")
(deftunable hunter-pause 2 (range 1 9) "How many turns the HUNTER is harmless after it bites.")
(deftunable gate-ice 1 (range 0 5) "The threat of the ICE that seals the gate if the HUNTER is killed.")
