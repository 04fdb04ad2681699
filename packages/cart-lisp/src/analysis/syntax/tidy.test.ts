import { expect, test } from "vitest";
import { applyTidily } from "./tidy.ts";

test.each([
  ["(a ; one\n  X\n  b)", "(a ; one\n  b)"],
  ["(a ; one\n  X b)", "(a ; one\n  b)"],
  ["(a ; one\n  X ; two\n  b)", "(a ; one\n  ; two\n  b)"],
  ['(a (b ";" ; one\n  ;; two\n  X))\n(c)', '(a (b ";")) ; one\n  ;; two\n(c)'],
  ["(a ; one\n  X) (b)", "(a) ; one\n  (b)"],
  ["(a ; one\n  X ; two\n  X) ; three", "(a) ; one\n  ; two\n  ; three"],
  ["(a (b ; one\n  X) ; two\n  X)", "(a (b)) ; one\n  ; two"],
  ["(a ; one\n  X\n\n  b ; the author's own bracket\n  )", "(a ; one\n\n  b ; the author's own bracket\n  )"],
])("taking each X out of %j leaves nothing ragged", (before, after) => {
  for (const lineEnd of ["\n", "\r\n"]) {
    const text = before.replaceAll("\n", lineEnd);
    const edits = Array.from(text.matchAll(/X/g), ({ index }) => ({ start: index, end: index + 1, text: "" }));
    expect(applyTidily(text, edits)).toBe(after.replaceAll("\n", lineEnd));
  }
});
