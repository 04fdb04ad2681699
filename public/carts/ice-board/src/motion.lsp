;; How the board answers the rules' events: with a line of news, a sound and something that moves.

(let news nil)
(let operator-spot (make-tween (vec 0 0)))
(let hunter-spot (make-tween (vec 0 0)))
(let shown-trace (make-tween 0))
(let flare (make-tween 1))    ; runs from 0 to 1 while an effect plays
(let flare-kind nil)          ; burst, wave or nil
(let flare-place nil)
(let flare-text nil)

(defn reset-motion ()
  (set news nil)
  (tween-set! operator-spot (vec -40 (vec-y (place-of gate))))
  (tween-set! hunter-spot (place-of hunter))
  (tween-set! shown-trace 0)
  (show-flare 'wave (place-of gate) nil)
  (catch-up))

;; A quick player does not wait for the last move to finish.
(defn finish-motion ()
  (tween-set! operator-spot (place-of here))
  (when hunter (tween-set! hunter-spot (place-of hunter)))
  (tween-set! shown-trace trace))

(defn still? () (and (tween-done? shown-trace) (tween-done? flare)))

;; Eases the pieces to where the rules have them.
(defn catch-up ()
  (ease-to operator-spot (place-of here) 6 'out-cubic)
  (when hunter (ease-to hunter-spot (place-of hunter) 10 'out-quad))
  (ease-to shown-trace trace 10 'out-quad))

(defn show-flare (kind place text)
  (set flare-kind kind)
  (set flare-place place)
  (set flare-text text)
  (tween-set! flare 0)
  (ease-to flare 1 16))

(defn tell (text) (set news (if (and news (< (text-width (str news text) 2) 990)) (str news " " text) text)))

(defn play-board-music () (play-tune (if (and hunter hunter-awake) 'hunted 'inside)))

;; Each listener is named after its topic.
(deflistener entered entered (_) (sfx 'hop))
(deflistener scanned scanned (_) (show-flare 'wave (place-of here) nil) (sfx 'sonar))
(deflistener ledger-found ledger-found (_) (tell "A SECRET LEDGER!"))
(deflistener hunter-woke hunter-woke (_) (tell "THE HUNTER WAKES!") (play-board-music))
(deflistener lockdown lockdown (_) (tell "LOCKDOWN: THE HUNTER WILL LEAP TO THE GATE!") (sfx 'siren))
(deflistener gate-sealed gate-sealed (_) (tell "LOCKDOWN: ICE SEALS THE GATE!") (sfx 'siren))
(deflistener hunter-crept hunter-crept (_) (set news "WHILE YOU THINK, THE HUNTER CREEPS CLOSER.") (catch-up))
(deflistener board-over board-over (_) (play-tune (if (is verdict 'success) 'victory 'defeat)))

(deflistener junk-grew junk-grew (node)
  (set news "WHILE YOU THINK, THE HUNT PLANTS JUNK ICE.")
  (show-flare 'burst (place-of node) "JUNK"))

;; A bite is the class of ICE and the trace that it cost.
(deflistener bitten bitten (bite)
  (tell (format "%s BIT FOR %d." (ice-info 'name (car bite)) (cdr bite)))
  (show-flare 'burst (place-of here) (format "+%d" (cdr bite)))
  (sfx 'bite))

(deflistener looted looted (kind)
  (tell (node-info 'news kind))
  (when (or (tween-done? flare) (> (tween-value flare) 0))
    (show-flare 'wave (place-of here) (if (is kind 'vault) "DATA" (node-info 'name kind))))
  (sfx 'prize))

;; A use is the tool and the node that it was aimed at.
(deflistener tool-ran tool-ran (use)
  (let tool (car use))
  (let name (tool-info 'name tool))
  (when (tool-info 'parts tool) (tell (str name ": " (tool-text tool))))
  (cond ((is (tool-info 'needs tool) 'ice) (show-flare 'burst (place-of (cdr use)) name) (sfx 'shatter))
        ((is (tool-info 'needs tool) 'hunter) (show-flare 'burst (tween-value hunter-spot) name) (sfx 'blast))
        ((member tool '(sonar quake x-ray)) (show-flare 'wave (place-of here) name) (sfx 'sonar))
        (else (show-flare nil (place-of here) name) (sfx 'whisper)))
  (when (is tool 'landmine) (play-board-music)))
