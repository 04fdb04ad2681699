import { Coverage } from "@amberdeck/cart-lisp/language";
import { type Cart, CartError, type CartFiles } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { readReplay, replaySteps } from "@amberdeck/emulator/replay";
import { Session, SetupError } from "@amberdeck/emulator/session";
import { replayPaths } from "@amberdeck/emulator/suite";
import { LineLedger, type LineSpan } from "../explore/index.ts";

/** The lines of functions that none of a cart's replays runs. A replay that cannot be read or set up runs none. */
function untestedLines(cart: Cart, files: CartFiles): LineSpan[] {
  const coverage = new Coverage();
  new Session(cart, { painting: false, coverage }).start();
  for (const path of replayPaths(files)) {
    try {
      const replay = readReplay(path, files.get(path) as Uint8Array);
      const session = new Session(cart, { ...replay.setup, painting: false, coverage, searcher });
      session.start();
      for (const step of replaySteps(session, replay)) if (step.kind === "tick") session.tick(step.actions);
    } catch (error) {
      if (!(error instanceof CartError || error instanceof SetupError)) throw error;
    }
  }
  const ledger = new LineLedger();
  ledger.add(coverage.forms.map(({ key, span, hasRun }) => ({ ...span, key, hasRun })));
  return ledger.unrun([]);
}

/** Of the lines that a search never ran, those that the replays among `files` do not run either. */
export function unreachedLines(cart: Cart, files: CartFiles, unrun: readonly LineSpan[]): LineSpan[] {
  const untested = untestedLines(cart, files);
  return unrun.flatMap(({ file, ...span }) =>
    untested
      .filter((other) => other.file === file)
      .map((other) => ({ file, line: Math.max(span.line, other.line), endLine: Math.min(span.endLine, other.endLine) }))
      .filter(({ line, endLine }) => line <= endLine),
  );
}
