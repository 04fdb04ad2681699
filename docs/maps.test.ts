import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { staged } from "../packages/emulator/src/session/testing/examples.ts";
import { look, play } from "../packages/emulator/src/session/testing/play.ts";
import { drawingOf, expectPictures } from "../scripts/example-pictures.ts";
import { blocks } from "./blocks.ts";

const page = readFileSync(new URL("maps.md", import.meta.url), "utf8");
const [cart, ...others] = blocks("maps.md", "lisp");

it("each example on the maps page has the picture that it draws", () => {
  const names = Array.from(page.matchAll(/^```\n\n!\[.*\]\(images\/maps\/(.*)\.png\)/gm), ([, name]) => name);
  // An example may use what any before it defines.
  let definitions = cart.slice(0, cart.indexOf("(defsurface"));
  const sources = others.map((code) => {
    const source = staged(definitions + code, "drawing");
    definitions = source.slice(0, source.indexOf("(defsurface"));
    return source;
  });
  expectPictures("maps", new Map([cart, ...sources].map((source, i) => [names[i], drawingOf(source)])));
});

it("each call in the table of questions gives what it says", () => {
  const claims = [...page.matchAll(/^\|.*\| `(\(map-.*)` \| `(.*)` \|$/gm)];
  const session = play(cart);
  expect(claims).toHaveLength(5);
  expect(claims.map(([, code]) => look(session, code))).toEqual(claims.map(([, , value]) => value));
});
