import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { staged } from "../packages/emulator/src/session/testing/examples.ts";
import { drawingOf, expectPictures } from "../scripts/example-pictures.ts";

const page = readFileSync(new URL("drawing.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/^```lisp\n(.*?)^```\n(?:\n!\[[^\]]*\]\(images\/drawing\/([\w-]+)\.png\))?/gms)];

it("each example on the drawing page has the picture that it draws", () => {
  expect(examples.filter(([, , name]) => name === undefined)).toEqual([]);
  // The first example is a whole cart, whose sprite the others use.
  const [[, cart, first], ...others] = examples;
  const sprite = cart.slice(0, cart.indexOf("(defsurface"));
  const drawings = others.map(([, code, name]) => [name, drawingOf(staged(sprite + code, "drawing"))] as const);
  expectPictures("drawing", new Map([[first, drawingOf(cart)], ...drawings]));
});
