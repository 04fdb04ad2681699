import { DeckModel } from "@amberdeck/cart-lisp/fit";
import { LispError, Machine } from "@amberdeck/cart-lisp/language";
import { EXIT, Failure } from "../../terminal/failure.ts";
import { printError } from "../../terminal/print.ts";

/** Runs each file a second time, in silence, on the model of the deck. */
export class CostMeter {
  private readonly machine = new Machine({
    clock: () => performance.now() / 1000,
    limits: { steps: Number.POSITIVE_INFINITY },
  });
  private readonly model = new DeckModel(this.machine);

  measure(file: string, bytes: Uint8Array): void {
    const { machine, model } = this;
    const before = model.steps;
    model.forgetRoots();
    machine.startBudget();
    try {
      machine.evaluateSource(file, bytes);
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      throw new Failure(
        `${file}: ${error.message}, at ${model.roots} roots and ${model.fullest.cells} cells`,
        EXIT.failed,
      );
    }
    printError(`steps ${model.steps - before} roots ${model.roots} cells ${model.arena().cells}`);
  }
}
