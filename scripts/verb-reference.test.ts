import { wholeCodeOf } from "@amberdeck/cart-lisp/signature";
import { VERBS } from "@amberdeck/cart-lisp/verbs";
import { expect, it } from "vitest";
import { placeOfExample, staged } from "../packages/emulator/src/session/testing/examples.ts";
import { drawingOf, expectPictures } from "./example-pictures.ts";
import { pictureName, verbReference } from "./verb-reference.ts";

it("docs/verbs.md is what the verb table gives; `npm run reference` writes it", async () => {
  await expect(verbReference()).toMatchFileSnapshot("../docs/verbs.md");
});

it("each of its pictures is what the example draws", () => {
  const drawings = VERBS.flatMap((entry) => {
    const name = pictureName(entry);
    return name === undefined
      ? []
      : [[name, drawingOf(staged(wholeCodeOf(entry.example), placeOfExample(entry)))] as const];
  });
  expectPictures("verbs", new Map(drawings));
});
