;; UNDERCROFT: go down through three floors, new each time, and take the crown from its shrine.
;; Another cart may push it as undercroft/undercroft.

(defoutcome delve
  (field result (enum crowned slain))
  (field depth (int 1 3))
  (field slain int)
  (field name string (default ""))
  (commit (o)
    (add-credits (+ (* 5 (get 'slain o)) (if (is (get 'result o) 'crowned) 200 0)))
    (when (is (get 'result o) 'crowned) (save-value 'champion (get 'name o)))))

(defn welcome ()
  (let champion (saved-value 'champion))
  (push-surface 'ui/dialogue
                (record 'speaker "A CARVING BY THE STAIR"
                        'text (str "THE CROWN LIES THREE FLOORS DOWN. WALK INTO A THING TO FIGHT IT, TAKE IT OR OPEN IT."
                                   (if champion (str " " champion " HAS WORN IT.") "")))))

(defn carve-name ()
  (push-surface 'ui/name-entry (record 'title "CROWNED! CARVE YOUR NAME" 'text (deck-handle))
                (fn (o) (resolve 'result 'crowned 'depth depth 'slain slain 'name (get 'text o "NOBODY")))))

(defn mourn ()
  (push-surface 'ui/dialogue (record 'text (str "YOUR TORCH GOES OUT ON FLOOR " depth ". THE CROWN CAN WAIT."))
                (fn (o) (resolve 'result 'slain 'depth depth 'slain slain))))

(defn alive (label) (and (not ending) label))

;; A held key walks on until a foe comes into sight. After that, each step takes a press.
(defn walking () (alive (and (not wary) "WALK")))
(defn fighting () (alive (and wary "STEP")))

(defsurface undercroft tactical
  (title "UNDERCROFT")
  (offer)
  (outcome delve)
  (on-enter (args)
    (set hero (record 'kind 'hero 'health most-health))
    (set carried (record 'tonic 1 'flash 0 'chart 0))
    (set might 2)
    (set slain 0)
    (set depth 0)
    (set news "")
    (set ending nil)
    (descend)
    (welcome))
  (command (PAD-2 repeat) (walking) (go 0 -1))
  (command (PAD-8 repeat) (walking) (go 0 1))
  (command (PAD-4 repeat) (walking) (go -1 0))
  (command (PAD-6 repeat) (walking) (go 1 0))
  (command PAD-2 (fighting) (go 0 -1))
  (command PAD-8 (fighting) (go 0 1))
  (command PAD-4 (fighting) (go -1 0))
  (command PAD-6 (fighting) (go 1 0))
  (command PAD-5 (alive "WAIT") (begin-turn) (foes-turn))
  (command INFO (alive "PACK") (push-surface 'pack nil (fn (o) (when o (use (get 'item o))))))
  (on-exit () (music nil))
  (on-draw () (draw-floor))
  (on-hud () (draw-status)))

(defn cart-init () (push-surface 'undercroft))
