import { expect, it } from "vitest";
import { verbReference } from "./verb-reference.ts";

it("docs/verbs.md is what the verb table gives; `npm run reference` writes it", async () => {
  await expect(verbReference()).toMatchFileSnapshot("../docs/verbs.md");
});
