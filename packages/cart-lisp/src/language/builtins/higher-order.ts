import { type Builtin, Group } from "./definition.ts";

const higher = new Group("Higher order");

export const HIGHER_ORDER: readonly Builtin[] = [
  higher.library([
    "map f:function xs:list",
    "A list of what f gives for each item. It takes one list.",
    "(map (fn (x) (* x x)) '(1 2 3))",
    "(1 4 9)",
  ]),
  higher.library(["filter f:function xs:list", "The items for which f is true.", "(filter odd? '(1 2 3))", "(1 3)"]),
  higher.library(["remove f:function xs:list", "The items for which f is nil.", "(remove odd? '(1 2 3))", "(2)"]),
  higher.library(["for-each f:function xs:list", "Calls f on each item. Gives nil.", "(for-each print '(1 2))", "nil"]),
  higher.library([
    "find f:function xs:list",
    "The first item for which f is true, or nil.",
    "(find even? '(1 4 6))",
    "4",
  ]),
  higher.library(["any? f:function xs:list", "The first true value that f gives, or nil.", "(any? even? '(1 4))", "t"]),
  higher.library([
    "every? f:function xs:list",
    "1 if f is true of every item, or else nil.",
    "(every? odd? '(1 3))",
    "1",
  ]),
  higher.library(["count f:function xs:list", "How many items f is true of.", "(count odd? '(1 2 3))", "2"]),
  higher.library([
    "fold-left f:function init xs:list",
    "Combines the items from the first on, as (f total item).",
    "(fold-left + 0 '(1 2 3))",
    "6",
  ]),
  higher.library([
    "fold-right f:function init xs:list",
    "Combines the items from the last back, as (f item total).",
    "(fold-right cons nil '(1 2))",
    "(1 2)",
  ]),
  higher.library([
    "sort xs:list less?:function",
    "A new list in order. Items of which neither is less stay as they were.",
    "(sort '(3 1 2) <)",
    "(1 2 3)",
  ]),
];
