import { applyEdits } from "@amberdeck/cart-lisp/analysis/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";
import { difference, editableText } from "./text.ts";

test("a difference turns one text into the other, and cuts no character or CRLF in two", () => {
  const text = fc.array(fc.constantFrom("a", "b", "\r\n", "😀", "😁", "🨀")).map((parts) => parts.join(""));
  const law = fc.property(text, text, (before, after) => {
    const edit = difference(before, after);
    expect(applyEdits(before, [edit])).toBe(after);
    for (const part of [edit.text, before.slice(edit.start, edit.end)]) expect(part).toMatch(/^(a|b|\r\n|😀|😁|🨀)*$/u);
  });
  fc.assert(law, { seed: 86, numRuns: 1000 });
});

test("a difference spares the common ends", () => {
  expect(difference("(range 1 8)", "(range 1 12)")).toEqual({ start: 9, end: 10, text: "12" });
});

test("bytes that would not survive editing are not text", () => {
  expect(editableText(Uint8Array.of(0x61, 0xe9))).toBeUndefined();
  expect(editableText(Uint8Array.of(0x61, 0))).toBeUndefined();
});
