import { expect, it } from "vitest";
import { builtinReference } from "./builtin-reference.ts";

it("docs/builtins.md is what the table of built-ins gives; `npm run reference` writes it", async () => {
  await expect(builtinReference()).toMatchFileSnapshot("../docs/builtins.md");
});
