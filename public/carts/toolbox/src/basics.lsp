;; Numbers, loops, and changing things in place. Names that begin with % are the toolbox's own.
;; It calls none of its other names, so a cart may take any of those for something else.

;; -1, 0 or 1.
(defn sign (x) (if (< x 0) -1 (< 0 x) 1 0))

;; As mod, but never negative: (modulo -1 4) is 3.
(defn modulo (x n)
  (let rest (mod x n))
  (if (< rest 0) (mod (+ rest (abs n)) n) (abs rest)))

;; A whole number from low to high, both included.
(defn rand-between (low high) (+ low (rand-int (+ (- high low) 1))))

;; Any number from low to high.
(defn rand-float (low high) (lerp low high (rand)))

;; True about that share of the time: (chance? 0.25).
(defn chance? (share) (< (rand-int 10000) (* share 10000)))

(defn %for (body i to step)
  (set step (or step 1))
  (while (< 0 (* step (- to i)))
    (body i)
    (set i (+ i step))))

;; (for (i from to [step]) body...) counts from `from`, and stops short of `to` as range does.
(defmacro for (counter . body)
  (when (or (atom counter) (not (nth counter 2))) (raise "write (for (i from to) ...)"))
  (cons '%for (cons (cons 'fn (cons (list (car counter)) body)) (cdr counter))))

(defn %record (items)
  (let fields nil)
  (while items
    (set fields (cons (cons (car items) (nth items 1)) fields))
    (set items (drop items 2)))
  (reverse fields))

;; A new record: (record 'x 4 'hp 10). Read a field with get.
(defn record items (%record items))

;; A record that shares no field with the first, and has any changes: (copy-record rat 'x 4).
(defn copy-record (fields . changes)
  (map (fn (field) (cons (car field) (cdr field))) (merge fields (%record changes))))

(defn %put (key fields value)
  (let field (assoc key fields))
  (if field (setcdr field value) (setcdr fields (cons (cons key value) (cdr fields)))))

;; As put, but it changes the record itself, which must not be empty.
(defn put! (key value fields) (%put key fields value))

(defn %without (item items) (remove (fn (other) (is other item)) items))
(defn %change (read write f x a b . default) (write a b (f x (read a b (car default)))))

;; The code that stores (f x old) in a place. Each part of the place is evaluated once.
(defn %changing (place f x)
  (let write (and (pair? place) (get (car place) '((get . %put) (vector-ref . vector-set!) (hash-ref . hash-set!)))))
  (cond ((symbol? place) (list 'set place (list f x place)))
        (write (append (list '%change (car place) write f x) (cdr place)))
        (else (raise "a place is a variable, or a call of get, vector-ref or hash-ref"))))

;; Adds 1, or `by`, to a place: a variable, (get 'key record), (vector-ref v i) or (hash-ref h key default).
(defmacro inc! (place . by) (%changing place '+ (if by (car by) 1)))

;; Takes 1, or `by`, from a place.
(defmacro dec! (place . by) (%changing place '+ (if by (list '- 0 (car by)) -1)))

;; Puts an item at the front of the list in a place.
(defmacro push! (item place) (%changing place 'cons item))

;; Takes an item out of the list in a place.
(defmacro pull! (item place) (%changing place '%without item))
