import { lisp } from "../../language/testing/lisp.ts";
import { DeckModel, type ModelOptions } from "../model.ts";

/** A machine that runs on the model of the deck, with text in and text out. */
export function modelled(options?: ModelOptions) {
  const host = lisp();
  const model = new DeckModel(host.machine, options);
  return {
    ...host,
    model,
    /** What `lisp --cost` prints for a file. */
    cost(source: string) {
      const before = model.steps;
      model.forgetRoots();
      host.run(source);
      return { steps: model.steps - before, roots: model.roots, cells: model.arena().cells };
    },
  };
}
