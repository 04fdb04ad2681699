import type { Plugin } from "vite";
import { withoutDocs } from "../../../scripts/without-docs.mjs";

/** Leaves the help text out of the deck's worker, which the first frame waits for. The other workers keep it. */
export function leanDeckWorker(): Plugin {
  let lean = false;
  return {
    ...withoutDocs,
    buildStart({ input }): void {
      lean = Object.values(input).some((entry) => entry.replaceAll("\\", "/").includes("/src/machine/worker/"));
    },
    transform: (code, id) => (lean ? withoutDocs.transform(code, id) : null),
  };
}
