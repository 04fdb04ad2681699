import type { Diagnostic } from "@amberdeck/cart-lisp/analysis";
import { type CartFiles, MANIFEST } from "@amberdeck/emulator/cart";
import { counted } from "@amberdeck/runtime/fault";
import { diagnosticOf, Workspace } from "@amberdeck/workspace";
import { openCart, UnreadableCart } from "../../disk/cart.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT } from "../../terminal/failure.ts";
import { print, printError, printJson } from "../../terminal/print.ts";

/** Past this many, findings are listed without their source lines. */
const MOST_EXCERPTS = 50;

interface Report {
  readonly errors: number;
  readonly warnings: number;
  /** Findings past the most that are listed. */
  readonly omitted: number;
  readonly diagnostics: readonly Diagnostic[];
}

function reportOf(diagnostics: readonly Diagnostic[], omitted = 0): Report {
  const count = (severity: string): number => diagnostics.filter((each) => each.severity === severity).length;
  return { errors: count("error"), warnings: count("warning"), omitted, diagnostics };
}

function printText({ errors, warnings, omitted, diagnostics }: Report, files: CartFiles): void {
  diagnostics.forEach((diagnostic, i) => {
    const message = `${diagnostic.severity}: ${diagnostic.message} [${diagnostic.code}]`;
    printError(describeAt({ ...diagnostic, message }, i < MOST_EXCERPTS ? files : new Map()));
  });
  print(`${counted(errors, "error")}, ${counted(warnings, "warning")}${omitted > 0 ? `, and ${omitted} more` : ""}`);
}

export async function check(path: string, json: boolean): Promise<void> {
  let files: CartFiles;
  try {
    ({ files } = await openCart(path));
  } catch (error) {
    if (!json || !(error instanceof UnreadableCart)) throw error;
    printJson(reportOf([diagnosticOf(error.cause)]));
    process.exitCode = error.status;
    return;
  }
  const workspace = new Workspace();
  workspace.update(files);
  const report = reportOf(workspace.diagnostics, workspace.analysisOf(MANIFEST).omitted);
  if (json) printJson(report);
  else printText(report, files);
  if (report.errors > 0) process.exitCode = EXIT.failed;
}
