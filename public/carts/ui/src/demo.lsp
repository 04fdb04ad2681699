;; Played by itself, the cart shows each surface in turn.

(defn greet (o)
  (push-surface 'dialogue
                (list (cons 'speaker "THE DECK")
                      (list 'text (str "WELCOME, " (get 'text o "STRANGER") ".") "SHALL I SHOW YOU A MENU?")
                      '(choices "YES" "NO"))
                (fn (answer)
                  (when (is (get 'index answer) 0)
                    (push-surface 'menu '((title . "CAMP") (items "REST" "COOK" "READ THE MAP" "GO ON")))))))

(defn cart-init () (push-surface 'name-entry nil greet))
