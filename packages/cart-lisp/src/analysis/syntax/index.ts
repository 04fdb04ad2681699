// What an editor needs to find and rewrite forms. Nothing here imports the verbs, so it is a small download.
export {
  eachNode,
  headOf,
  itemsOf,
  type ListNode,
  type Node,
  nameOf,
  quotedIn,
} from "./node.ts";
export { parse } from "./parse.ts";
export { printFlat } from "./print.ts";
export { applyEdits, type Edit, lineEndOf, Source, textOf, withLineEndsOf } from "./source.ts";
export { applyTidily } from "./tidy.ts";
