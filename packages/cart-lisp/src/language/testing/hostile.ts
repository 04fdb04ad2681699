/** Forms that give arguments which a built-in may not expect. `size` is about how large the large ones are. */
export function hostileValues(size: number): { setup: string; values: string[] } {
  const setup = `
    (let ring (list 1 2)) (setcdr (cdr ring) ring)
    (let alist-ring (list '(a . 1))) (setcdr alist-ring alist-ring)
    (let knot (list 1)) (setcar knot knot)
    (let deep nil) (dotimes (i ${size}) (set deep (list deep)))
    (let doubled 1) (dotimes (i 80) (set doubled (list doubled doubled)))
    (let long (range 0 ${size}))
    (let long-alist (map (fn (i) (cons i i)) long))
    (let long-text (string-repeat "a%s(" ${size}))
    (let big-vector (make-vector ${size} 1))
    (let table (alist->hash long-alist))
    (defn endless () (while t))
    (defn recursive () (recursive))`;
  const values = [
    ...[
      "0",
      "-0",
      "1",
      "2",
      "-1",
      "0.5",
      "255",
      "1e7",
      "-1e7",
      "16777216",
      "2147483648",
      "1e30",
      "-1e30",
      "inf",
      "-inf",
      "nan",
    ],
    ...['""', '"a"', '"é%"', '"((("', '"1e999"', "long-text", "nil", "t", "'a", "'(1 2 3)", "'(1 . 2)", "'((a . 1) 2)"],
    ...[
      "ring",
      "alist-ring",
      "knot",
      "deep",
      "doubled",
      "long",
      "long-alist",
      "(cons 'when ring)",
      "(list 'quasiquote doubled)",
    ],
    ...["big-vector", "(vector)", "(make-matrix 2 2)", "(make-matrix 1e7 0)", "(make-blob 3)", "table"],
    ...["list", "car", "<", "if", "when", "apply", "try", "endless", "recursive", "(mac (x) x)"],
  ];
  return { setup, values };
}
