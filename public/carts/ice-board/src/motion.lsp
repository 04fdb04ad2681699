;; How the board answers the rules' events: with a line of news, a sound and something that moves.

(let news nil)
(let operator-spot (make-tween (vec 0 0)))
(let hunter-spot (make-tween (vec 0 0)))
(let shown-trace (make-tween 0))
(let flare (make-tween 1))    ; runs from 0 to 1 while an effect plays
(let flare-kind nil)          ; the sprite `burst` or `wave`
(let flare-place nil)
(let flare-text nil)

;; Takes the pieces to where the rules have them. `f` is given each tween and its end.
(defn move-pieces (f)
  (f operator-spot (place-of here))
  (if hunter (f hunter-spot (place-of hunter)))
  (f shown-trace trace))

(defn catch-up () (move-pieces (fn (item end) (ease-to item end 8 'out-cubic))))

(defn show-flare (kind place text sound)
  (set flare-kind kind)
  (set flare-place place)
  (set flare-text text)
  (tween-set! flare 0)
  (ease-to flare 1 16)
  (sfx sound))

(defn tell (text) (set news (if (and news (< (text-width (str news text) 2) 990)) (str news " " text) text)))

(defn play-board-music () (play-tune (if (and hunter hunter-awake) 'hunted 'inside)))

;; Each listener is named after its topic.
(deflistener entered entered (_) (sfx 'hop))
(deflistener scanned scanned (_) (show-flare 'wave (place-of here) nil 'sonar))
(deflistener ledger-found ledger-found (_) (tell "A SECRET LEDGER!"))
(deflistener hunter-woke hunter-woke (_) (tell "THE HUNTER WAKES!") (play-board-music))
(deflistener lockdown lockdown (_) (tell "THE HUNTER WILL LEAP TO THE GATE!") (sfx 'siren))
(deflistener gate-sealed gate-sealed (_) (tell "ICE SEALS THE GATE!") (sfx 'siren))
(deflistener hunter-crept hunter-crept (_) (set news "THE HEAT RISES, AND THE HUNTER CREEPS CLOSER.") (catch-up))
(deflistener board-over board-over (_) (play-tune (if (is verdict 'success) 'victory 'defeat)))

(deflistener junk-grew junk-grew (node)
  (set news "THE HEAT RISES, AND JUNK ICE GROWS.")
  (show-flare 'burst (place-of node) "JUNK" 'thud))

;; The pair is the class of ICE and the trace that it cost.
(deflistener bitten bitten (pair)
  (tell (str (name-of (car pair)) " BIT FOR " (cdr pair) "."))
  (show-flare 'burst (place-of here) (str "+" (cdr pair)) 'bite))

;; A bite in the same move keeps the flare.
(deflistener looted looted (kind)
  (tell (str (name-of kind) " OPENED."))
  (if (> (tween-value flare) 0) (show-flare 'wave (place-of here) (name-of kind) 'prize)))

;; The pair is the tool and the node that it was aimed at.
(deflistener tool-ran tool-ran (pair)
  (let name (name-of (car pair)))
  (let need (car (info 'needs (car pair))))
  (if (is need 'ice) (show-flare 'burst (place-of (cdr pair)) name 'shatter)
      (member need '(hunter hunter-near)) (show-flare 'burst (tween-value hunter-spot) name 'blast)
      (show-flare 'wave (place-of here) name (if need 'whisper 'sonar)))
  (if (and (is tune 'hunted) (not hunter)) (play-board-music)))
