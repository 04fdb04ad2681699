/**
 * The core macros, which are Lisp on the deck, so that expanding one takes roots. Each is written to take what was
 * measured on the C implementation, and a test holds its expansion to the same steps as the machine's own macro.
 *
 * '%if stands for the built-in `if` itself, and likewise for any other, so that no local variable can capture it.
 */
export const CORE_MACROS: string = `
(defmacro defn (name params . body) (list '%do (list '%set name (cons '%fn (cons params body))) name))
(defmacro defmacro (name params . body) (list '%do (list '%set name (cons '%mac (cons params body))) name))
(defmacro define (name . body)
  (if (atom name)
      (list '%do (list '%set name (car body)) name)
      (list '%do (list '%set (car name) (cons '%fn (cons (cdr name) body))) (car name))))
(defmacro defvar (name value)
  (list '%if (list '%defined? (list '%quote name)) name (list '%do (list '%set name value) name)))

(defmacro when (test . body) (list '%if test (cons '%do body) nil))
(defmacro unless (test . body) (list '%if test nil (cons '%do body)))
(defmacro begin body (cons '%do body))
(defmacro prog1 (first . more)
  (let result (%temporary))
  (list '%do (list '%let result first) (cons '%do more) result))

(defmacro cond clauses (%cond-chain clauses))
(defn %cond-chain (clauses)
  (if clauses
      (do (let test (car (car clauses)))
          (let body (cdr (car clauses)))
          (if (is test 'else)
              (cons '%do body)
              (list '%if test (cons '%do body) (%cond-chain (cdr clauses)))))))

(defmacro case (form . clauses)
  (let key (%temporary))
  (list '%do (list '%let key form) (%case-chain key clauses)))
(defn %case-chain (key clauses)
  (if (not clauses) nil
      (atom (car clauses)) (%case-chain key (cdr clauses))
      (do (let head (car (car clauses)))
          (let body (cdr (car clauses)))
          (let items (if (atom head) (list head) head))
          (let tests (if (is head 'else) nil (%case-tests key items)))
          (if (is head 'else)
              (cons '%do body)
              (list '%if (cons '%or tests) (cons '%do body) (%case-chain key (cdr clauses)))))))
(defn %case-tests (key items)
  (if (nil? items) nil (cons (list '%is key (list '%quote (car items))) (%case-tests key (cdr items)))))

(defmacro let* (bindings . body) (cons '%do (%lets bindings body)))
(defn %lets (bindings body)
  (if (not bindings)
      body
      (cons (list '%let (car (car bindings)) (car (cdr (car bindings)))) (%lets (cdr bindings) body))))

(defmacro letrec (bindings . body) (cons '%do (%declarations bindings (%assignments bindings body))))
(defn %declarations (bindings body)
  (if (not bindings) body (cons (list '%let (car (car bindings)) nil) (%declarations (cdr bindings) body))))
(defn %assignments (bindings body)
  (if (not bindings)
      body
      (cons (list '%set (car (car bindings)) (car (cdr (car bindings)))) (%assignments (cdr bindings) body))))

(defmacro dotimes (spec . body)
  (let i (car spec))
  (let end (%temporary))
  (list '%do
        (list '%let end (car (cdr spec)))
        (list '%let i 0)
        (list '%while (list '%< i end) (cons '%do body) (list '%set i (list '%+ i 1)))))
(defmacro dolist (spec . body)
  (let rest (%temporary))
  (list '%do
        (list '%let rest (car (cdr spec)))
        (list '%while rest
              (list '%let (car spec) (list '%car rest))
              (cons '%do body)
              (list '%set rest (list '%cdr rest)))))

(defmacro ignore-errors body
  (let result (%temporary))
  (list '%do
        (list '%let result (list '%try (cons '%fn (cons nil body))))
        (list '%if (list '%error? result) nil result)))
(defmacro unwind-protect (form . cleanup)
  (let result (%temporary))
  (list '%do
        (list '%let result (list '%try (list '%fn nil form)))
        (cons '%do cleanup)
        (list '%if (list '%error? result) (list '%raise (list '%error-message result)) result)))
(defmacro condition-case (name form clause)
  (let result (%temporary))
  (let handler (if name (cons (list '%let name result) (cdr clause)) (cdr clause)))
  (list '%do
        (list '%let result (list '%try (list '%fn nil form)))
        (list '%if (list '%error? result) (if clause (cons '%do handler) result) result)))

; %level counts the quasiquotes inside this one that a comma has not yet left.
(defmacro quasiquote (template) (set %level 0) (%template template))
(defn %template (form)
  (if (atom form) (list '%quote form)
      (do (let mark (car form))
          (let outer %level)
          (if (is mark 'quasiquote) (set %level (+ outer 1))
              (or (is mark 'unquote) (is mark 'unquote-splicing)) (set %level (- outer 1)))
          (let code (if (<= 0 %level) (%items form)
                        (is mark 'unquote) (car (cdr form))
                        (raise "unquote-splicing outside a list")))
          (set %level outer)
          code)))
(defn %items (forms)
  (if (atom forms) (%template forms)
      (and (is %level 0) (not (atom (car forms))) (is (car (car forms)) 'unquote-splicing))
      (list '%append (car (cdr (car forms))) (%items (cdr forms)))
      (list '%cons (%template (car forms)) (%items (cdr forms)))))
`;
