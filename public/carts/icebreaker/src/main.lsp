;; ICEBREAKER: take a contract, raid its network, fly a
;; drone to its core, and get paid.
;;
;;   contract-list > ice-board >   drone    > debrief
;;       mode        tactical    experience    mode
;;
;; This cart is the run: the menus, the mission and the
;; hunt, which ticks under all four and breaks in when its
;; heat is full. The board, the drone and the break-in are
;; carts that it uses: see cart.toml.
;;
;; Edits reach the running game. Good places to start:
;;   run/skyline.lsp    the picture on the first screen
;;   run/contracts.lsp  the jobs and their pay
;;   run/boards.lsp     the tutorial's board
;;   run/mission.lsp    the goals
;; and in the carts that it uses:
;;   ice-board, tools.lsp   the tools and their numbers
;;   ice-board, ice.lsp     the classes of ICE
;;   ice-board, rules.lsp   what a turn does
;;   ice-drone, tuning.lsp  how the drone flies

(defn cart-init ()
  (start-hunt)
  (push-surface 'contract-list))
