import { turnStamp } from "@amberdeck/runtime/snapshot";
import { type ByteString, sliceBytes, toText } from "@amberdeck/runtime/text";
import { kernelTypeOf, Pair, Sym, type Value } from "../values.ts";
import { formatNumber } from "./numbers.ts";

const PIECES_IN_CHUNK = 4096;
const DEFAULT_MAX_BYTES = 1 << 20;

function printAtom(value: Value, quoted: boolean): string {
  if (typeof value === "string") return quoted ? `"${value.replace(/["\\]/g, "\\$&")}"` : value;
  if (typeof value === "number") return formatNumber(value);
  if (value === null) return "nil";
  return value instanceof Sym ? value.name : `[${kernelTypeOf(value)}]`;
}

/** A pair that is being printed has its stamp turned, as in a walk. No walk runs during a print. */
function printList(list: Pair, maxBytes: number): string {
  const chunks: string[] = [];
  const pieces: string[] = [];
  let length = 0;
  const write = (piece: string): void => {
    length += piece.length;
    if (pieces.push(piece) === PIECES_IN_CHUNK) chunks.push(pieces.splice(0).join(""));
  };
  // The pairs between the root and the one in hand, and where in them each open list begins.
  const path: Pair[] = [];
  const opens: number[] = [];
  const leave = (from: number): void => {
    while (path.length > from) turnStamp(path.pop() as Pair);
  };
  const enter = (pair: Pair): Value => {
    turnStamp(pair);
    path.push(pair);
    return pair.car;
  };

  let item: Value | undefined = list;
  while (length <= maxBytes) {
    if (item instanceof Pair && item.stamp >= 0) {
      write("(");
      opens.push(path.length);
      item = enter(item);
    } else if (item !== undefined) {
      write(item instanceof Pair ? "..." : printAtom(item, true));
      item = undefined;
    } else if (opens.length === 0) {
      break;
    } else {
      const rest: Value = path[path.length - 1].cdr;
      if (rest instanceof Pair && rest.stamp >= 0) {
        write(" ");
        item = enter(rest);
      } else {
        write(rest === null ? ")" : rest instanceof Pair ? " ...)" : ` . ${printAtom(rest, true)})`);
        leave(opens.pop() as number);
      }
    }
  }
  leave(0);
  return chunks.join("") + pieces.join("");
}

function printUpTo(value: Value, quoted: boolean, maxBytes: number): ByteString {
  // All that is printed is the value's own bytes, or ASCII.
  const printed = (value instanceof Pair ? printList(value, maxBytes) : printAtom(value, quoted)) as ByteString;
  return printed.length > maxBytes ? sliceBytes(printed, 0, maxBytes) : printed;
}

/** A value as `repr` gives it, cut at `maxBytes`. Not charged to any budget. */
export function repr(value: Value, maxBytes: number = DEFAULT_MAX_BYTES): ByteString {
  return printUpTo(value, true, maxBytes);
}

/** As `repr`, but a string on its own is bare, as `print` writes it. */
export function display(value: Value, maxBytes: number = DEFAULT_MAX_BYTES): ByteString {
  return printUpTo(value, false, maxBytes);
}

/** A value as text for people, in messages and panels: its `repr`, ending in `…` if it is longer than `maxBytes`. */
export function preview(value: Value, maxBytes = 60): string {
  const printed = repr(typeof value === "string" ? sliceBytes(value, 0, maxBytes) : value, maxBytes + 1);
  return printed.length > maxBytes ? `${toText(sliceBytes(printed, 0, maxBytes))}…` : toText(printed);
}
