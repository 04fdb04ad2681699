;; The rules pages. All but the first are made from the tables.

(let page 0)

;; A page is a title and up to six things. This puts a section's pages in front of the others.
(defn paginate (title items others)
  (if items (cons (cons title (take items 6)) (paginate title (drop items 6) others)) others))

(defn pages ()
  (cons '("HOW TO BREAK ICE")
        (paginate "ICE" (keys ice-table)
                  (paginate "NODES" (keys node-table)
                            (paginate "TOOLS" (keys tools)
                                      (paginate "PAIRINGS. ★ MARKS THOSE THAT YOU HAVE RUN" (pairings) nil))))))

(defn turn-page (n) (set page (mod (+ page n (length (pages))) (length (pages)))))

(defn draw-basics ()
  (write (str "TAKE DATA FROM THE VAULTS, AND BRING IT BACK TO THE GATE.\n\n"
              "A MOVE COSTS " trace-per-move " TRACE AND A SCAN " trace-per-scan
              ". AT " trace-limit " YOU ARE CAUGHT.\n\n\n\n"
              "ICE BITES FOR " trace-per-threat " TRACE A POINT OF THREAT,\n\n"
              "AND FOR " trace-per-ambush " MORE IF YOU DID NOT SCAN IT.\n\n\n\n"
              "YOUR FIRST DATA WAKES THE HUNTER. IT MARKS ITS NEXT MOVE.\n\n"
              "WHEN YOU HAVE ENOUGH DATA, IT LEAPS TO THE GATE.\n\n\n\n"
              "EACH TOOL WORKS ONCE. CONS PAIRS TWO INTO ANOTHER.\n\n\n\n"
              "ON A CONTRACT, HEAT RISES WITH TIME AND STIRS THE BOARD.\n\nIT STANDS STILL WHILE YOU READ THESE PAGES.")
         32 76))

(defn draw-entry (thing y)
  (let parts (parts-of thing))
  (for-each (fn (part) (draw-art part (vec (+ 120 (* 56 (index-of part parts)) (* -28 (length parts))) y))) parts)
  (write (str (tool-title thing)
              (if (member thing recipes) " ★" "")
              (if (info 'threat thing) (str ", THREAT " (join (info 'threat thing) " TO ")) ""))
         176 (- y 20))
  (write (text-of thing) 176 (+ y 4)))

(defsurface manual tactical
  (title "RULES")
  (offer)
  (transition none)
  (on-enter (args) (set page 0))
  (command CDR "NEXT PAGE" (turn-page 1))
  (command QUOTE "CLOSE" (pop-surface))
  (on-key (key class ms) (if (has? key directions) (turn-page (if (member key '(PAD-2 PAD-4)) -1 1)) (pop-surface)))
  (on-draw ()
    (let shown (nth (pages) page))
    (draw-panel 4 4 1016 578 (car shown))
    (if (= page 0) (draw-basics))
    (for-each (fn (thing) (draw-entry thing (* 82 (index-of thing shown)))) (cdr shown))
    (draw-grid write-key 16 555 '((DPAD . "TURN") (QUOTE . "CLOSE")))
    (write-right (str "PAGE " (+ page 1) " OF " (length (pages))) 1008 555)))
