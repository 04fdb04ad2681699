;; ICEBREAKER: take a contract, raid its network, fly a
;; drone to its core, and get paid.
;;
;;   contract-list > ice-board >   drone    > debrief
;;       mode        tactical    experience    mode
;;
;; The hunt ticks under all four, and breaks in when its
;; heat is full.
;;
;; Edits reach the running game. Good places to start:
;;   run/skyline.lsp    the picture on the first screen
;;   run/contracts.lsp  the jobs, their goals and pay
;;   board/tables.lsp   ICE, tools and the board's numbers
;;   board/rules.lsp    what a turn does
;;   drone/tuning.lsp   how the drone flies

(defn cart-init ()
  (start-hunt)
  (push-surface 'contract-list))
