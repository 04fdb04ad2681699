import { type Definition, Group } from "./definition.ts";

const higher = new Group("Higher order");

/** Merges runs of one item, then of two, and so on. A later item goes first only if it is less, so ties keep their order. */
const SORT = `(xs less?)
  (let runs nil)
  (while xs (set runs (cons (list (car xs)) runs)) (set xs (cdr xs)))
  (set runs (reverse runs))
  (while (cdr runs)
    (let merged nil)
    (while runs
      (let a (car runs))
      (let b (car (cdr runs)))
      (let out nil)
      (while (and a b)
        (if (less? (car b) (car a))
            (do (set out (cons (car b) out)) (set b (cdr b)))
            (do (set out (cons (car a) out)) (set a (cdr a)))))
      (let run (or a b))
      (while out (set run (cons (car out) run)) (set out (cdr out)))
      (set merged (cons run merged))
      (set runs (cdr (cdr runs))))
    (set runs (reverse merged)))
  (car runs)`;

export const HIGHER_ORDER: readonly Definition[] = [
  higher.library(
    [
      "map f:function xs:list",
      "A list of what f gives for each item. It takes one list.",
      "(map (fn (x) (* x x)) '(1 2 3))",
      "(1 4 9)",
    ],
    `(f xs) (let out nil) (while xs (set out (cons (f (car xs)) out)) (set xs (cdr xs))) (reverse out)`,
  ),
  higher.library(
    ["filter f:function xs:list", "The items for which f is true.", "(filter odd? '(1 2 3))", "(1 3)"],
    `(f xs) (let out nil) (while xs (if (f (car xs)) (set out (cons (car xs) out))) (set xs (cdr xs))) (reverse out)`,
  ),
  higher.library(
    ["remove f:function xs:list", "The items for which f is nil.", "(remove odd? '(1 2 3))", "(2)"],
    `(f xs) (let out nil)
     (while xs (if (not (f (car xs))) (set out (cons (car xs) out))) (set xs (cdr xs)))
     (reverse out)`,
  ),
  higher.library(
    ["for-each f:function xs:list", "Calls f on each item. Gives nil.", "(for-each print '(1 2))", "nil"],
    `(f xs) (while xs (f (car xs)) (set xs (cdr xs)))`,
  ),
  higher.library(
    ["find f:function xs:list", "The first item for which f is true, or nil.", "(find even? '(1 4 6))", "4"],
    `(f xs) (let found nil)
     (while (and xs (not found)) (if (f (car xs)) (set found xs) (set xs (cdr xs))))
     (car found)`,
  ),
  higher.library(
    ["any? f:function xs:list", "The first true value that f gives, or nil.", "(any? even? '(1 4))", "t"],
    `(f xs) (let found nil) (while (and xs (not found)) (set found (f (car xs))) (set xs (cdr xs))) found`,
  ),
  higher.library(
    ["every? f:function xs:list", "1 if f is true of every item, or else nil.", "(every? odd? '(1 3))", "1"],
    `(f xs) (let all 1) (while (and xs all) (if (f (car xs)) (set xs (cdr xs)) (set all nil))) all`,
  ),
  higher.library(
    ["count f:function xs:list", "How many items f is true of.", "(count odd? '(1 2 3))", "2"],
    `(f xs) (let n 0) (while xs (if (f (car xs)) (set n (+ n 1))) (set xs (cdr xs))) n`,
  ),
  higher.library(
    [
      "fold-left f:function init xs:list",
      "Combines the items from the first on, as (f total item).",
      "(fold-left + 0 '(1 2 3))",
      "6",
    ],
    `(f init xs) (while xs (set init (f init (car xs))) (set xs (cdr xs))) init`,
  ),
  higher.library(
    [
      "fold-right f:function init xs:list",
      "Combines the items from the last back, as (f item total).",
      "(fold-right cons nil '(1 2))",
      "(1 2)",
    ],
    `(f init xs) (set xs (reverse xs)) (while xs (set init (f (car xs) init)) (set xs (cdr xs))) init`,
  ),
  higher.library(
    [
      "sort xs:list less?:function",
      "A new list in order. Items of which neither is less stay as they were.",
      "(sort '(3 1 2) <)",
      "(1 2 3)",
    ],
    SORT,
  ),
];
