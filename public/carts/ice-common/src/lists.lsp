;; What the core library lacks.

(defn without (item items) (remove (fn (other) (is other item)) items))

(defn index-of (item items) (- (length items) (length (member item items))))

;; The item after this one, going round. After nil comes the first.
(defn next-after (item items) (or (car (cdr (member item items))) (car items)))

;; Calls a function with each item and the one after it.
(defn for-each-pair (f items)
  (while (cdr items)
    (f (car items) (nth items 1))
    (set items (cdr items))))

(defn copies (n item) (vector->list (make-vector n item)))

;; Like `put` and adding to a field, but in place. The record must have the field.
(defn put! (key value record) (setcdr (assoc key record) value))
(defn add! (key amount record) (put! key (+ (get key record) amount) record))
