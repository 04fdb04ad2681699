;; The contracts.

;; `needs` and `fame` are reputation. The `extra-` fields are added to the board's tunables.
(let contracts
  '(((id . pawn-shop) (name . "PAWN SHOP") (needs . 0) (pay . 300) (fame . 3)
     (extra-nodes . -2) (extra-data . -1) (extra-tools spike) (facility . depot) (guards . 0)
     (pitch "A FENCE KEEPS LISTS." "YOUR CLIENT IS ON ONE."))
    ((id . night-clinic) (name . "NIGHT CLINIC") (needs . 3) (pay . 600) (fame . 5)
     (facility . depot) (guards . 1)
     (pitch "NEW FACES, NO QUESTIONS." "THEY KEPT THE OLD ONES."))
    ((id . tidal-bank) (name . "TIDAL BANK") (needs . 12) (pay . 1200) (fame . 8)
     (extra-nodes . 1) (extra-ice . 0.2) (facility . spire) (guards . 0)
     (pitch "EVERY DEBT IN THE CITY," "ON ONE SPINNING CORE."))
    ((id . the-glacier) (name . "THE GLACIER") (needs . 25) (pay . 2500) (fame . 13)
     (extra-nodes . 2) (extra-data . 1) (extra-ice . 0.1) (facility . spire) (guards . 1)
     (pitch "WHERE THE ICE IS MADE." "NOBODY HAS COME BACK."))))

(defn open-contract? (contract) (>= (deck-reputation) (get 'needs contract)))
(defn best-score (contract) (saved-value (get 'id contract) 0))

;;; Each contract's board alone, for playtests

(defscenario pawn-shop (surface board/ice-board (nth contracts 0)))
(defscenario night-clinic (surface board/ice-board (nth contracts 1)))
(defscenario tidal-bank (surface board/ice-board (nth contracts 2)))
(defscenario the-glacier (surface board/ice-board (nth contracts 3)))
