import { partsOf } from "@amberdeck/emulator/cart";
import { expect, test } from "vitest";
import { filesFrom } from "../../../project/testing/tabs.ts";
import { offeredSurfaces, pushExample } from "./offers.ts";

test("an offered surface is told with its arguments, outcome and topics, and a call that pushes it", () => {
  const files = filesFrom({
    "safe.lsp": `(defoutcome cracking (field result (enum open left)) (field turns int))
(defsurface menu mode)
(defn fine () (get 'fine terms))
(defn keep (n record) (set terms record) (keep n record))
(defsurface dial tactical (offer (hears alarm) (tells click slip)) (outcome cracking)
  (on-enter (given) (keep 1 given) (start (get 'clicks given 2) (get 'make given 'iron) (get 'seed given) (get 'x other 1))))`,
  });
  const [dial, ...others] = offeredSurfaces(files, partsOf(files)[0]);
  expect(others).toEqual([]);
  expect(dial).toMatchObject({ fields: ["result", "turns"], hears: ["alarm"], tells: ["click", "slip"] });
  expect([...dial.args.keys()]).toEqual(["fine", "clicks", "make", "seed"]);
  expect(pushExample("vault", dial)).toBe(
    "(push-surface 'vault/dial '((clicks . 2) (make . iron))\n  (fn (outcome) (when outcome (print (get 'result outcome)))))",
  );
});
