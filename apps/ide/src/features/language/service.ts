import type { Analysis, Diagnostic } from "@amberdeck/cart-lisp/analysis";
import { completeFiles } from "@amberdeck/emulator/cart";
import { Workspace } from "@amberdeck/workspace";

export type AnalysisQuestion = Exclude<keyof Analysis, "diagnostics" | "omitted" | "memo">;

/** The worker's side. */
export class AnalysisService {
  private readonly workspace = new Workspace();
  private readonly files = new Map<string, Uint8Array>();

  /** A file without bytes is gone. */
  async change(changes: readonly (readonly [path: string, bytes: Uint8Array | undefined])[]): Promise<void> {
    for (const [path, bytes] of changes) {
      if (bytes) this.files.set(path, bytes);
      else this.files.delete(path);
    }
    // With a used zip that cannot be unpacked, the workspace reports that no cart is there.
    this.workspace.update(await completeFiles(this.files).catch(() => this.files));
  }

  diagnostics(): Diagnostic[] {
    return this.workspace.diagnostics;
  }

  ask(file: string, question: AnalysisQuestion, args: readonly unknown[]): unknown {
    const analysis = this.workspace.analysisOf(file);
    return Reflect.apply(analysis[question], analysis, args);
  }
}
