;; The contracts.

;; `needs` and `fame` are reputation, and `roof` is the cell above its building in the skyline.
;; The `extra-` fields are added to the board's tunables. A `board` is played in place of a rolled one.
(let contracts
  '(((id . pawn-shop) (name . "PAWN SHOP") (needs . 0) (pay . 300) (fame . 3) (roof 18 . 21)
     (extra-nodes . -2) (extra-data . -1) (extra-ice . 0.25) (facility . depot) (guards . 0)
     (pitch "A FENCE KEEPS LISTS." "YOUR CLIENT IS ON ONE."))
    ((id . night-clinic) (name . "NIGHT CLINIC") (needs . 3) (pay . 600) (fame . 5) (roof 46 . 19)
     (facility . depot) (guards . 1)
     (pitch "NEW FACES, NO QUESTIONS." "THEY KEPT THE OLD ONES."))
    ((id . tidal-bank) (name . "TIDAL BANK") (needs . 12) (pay . 1200) (fame . 8) (roof 79 . 18)
     (extra-nodes . 1) (extra-ice . 0.09) (facility . spire) (guards . 0)
     (pitch "EVERY DEBT IN THE CITY," "ON ONE SPINNING CORE."))
    ((id . the-glacier) (name . "THE GLACIER") (needs . 25) (pay . 2500) (fame . 13) (roof 109 . 16)
     (extra-nodes . 2) (extra-data . 1) (extra-ice . 0.21) (extra-tools spike ghost decoy sonar)
     (facility . spire) (guards . 1)
     (pitch "WHERE THE ICE IS MADE." "NOBODY HAS COME BACK."))))

;; It comes before them on the list, and is a board alone, with no drone and no heat.
(let tutorial
  (cons (cons 'board lesson-board)
        '((id . first-steps) (name . "FIRST STEPS") (needs . 0) (pay . 50) (roof 2 . 19)
          (pitch "YOUR OWN BACK ROOM." "NOBODY IS WATCHING."))))

(defn jobs () (cons tutorial contracts))
(defn tutorial? (contract) (is (get 'id contract) (get 'id tutorial)))
(defn open-contract? (contract) (>= (deck-reputation) (get 'needs contract)))
(defn best-score (contract) (saved-value (get 'id contract) 0))

;;; Each contract's board alone, for playtests

(defscenario first-steps (about "The tutorial's hand-made board") (surface board/ice-board tutorial))
(defscenario pawn-shop (about "The first contract's board") (surface board/ice-board (nth contracts 0)))
(defscenario night-clinic (about "The second contract's board") (surface board/ice-board (nth contracts 1)))
(defscenario tidal-bank (about "The third contract's board") (surface board/ice-board (nth contracts 2)))
(defscenario the-glacier (about "The last contract's board") (surface board/ice-board (nth contracts 3)))
