;; How the tables in ice.lsp, nodes.lsp and tools.lsp are read.
;;
;; A row is a name and its fields, such as (threat 2 3). A field's items are taken as they are written, except in `text`,
;; `stock` and `does`. Those are run each time that they are wanted, so they can use tunables.
;; A row is drawn with the sprite of its name, and no two rows may share a name.

(defn table-field (field)
  (if (and (member (car field) '(text stock does)) (not (every? string? (cdr field))))
      (list 'cons (list 'quote (car field)) (list 'fn nil (cons 'list (cdr field))))
      (list 'quote field)))

(defmacro table rows
  (cons 'list (map (fn (row) (append (list 'list (list 'quote (car row))) (map table-field (cdr row)))) rows)))

;; The items of a row's field, or nil if it has no such field.
(defn info (field thing)
  (let items (get field (or (get thing tool-table) (get thing ice-table) (get thing node-table))))
  (if (fn? items) (items) items))

(defn name-of (thing) (or (car (info 'name thing)) (string-upcase (str thing))))
(defn text-of (thing) (apply str (info 'text thing)))
(defn take-effect (thing) (info 'does thing))
