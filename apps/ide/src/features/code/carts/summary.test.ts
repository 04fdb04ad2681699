import { partsOf } from "@amberdeck/emulator/cart";
import { expect, test } from "vitest";
import { filesFrom } from "../../../project/testing/tabs.ts";
import { summaryOf } from "./summary.ts";

test.each([
  [";; SAFE: turn the dial\r\n;; until it clicks.\r\n;;\r\n;; More.\r\n", "SAFE: turn the dial until it clicks."],
  ["(let turns 0)\n;; Not about the cart.\n", ""],
])("a cart's summary is the first paragraph of its opening comment", (source, summary) => {
  const files = filesFrom({ "cart.toml": '[cart]\nname = "safe"\n', "src/main.lsp": source });
  expect(summaryOf(files, partsOf(files)[0])).toBe(summary);
});
