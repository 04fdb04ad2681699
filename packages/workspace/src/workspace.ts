import { Analysis, type Diagnostic } from "@amberdeck/cart-lisp/analysis";
import {
  CartError,
  type CartFiles,
  type CartPart,
  extensionOf,
  joinPath,
  MANIFEST,
  type Manifest,
  manifestOf,
  partAt,
  partsOf,
  startOf,
  unlessFaulty,
  usesOf,
} from "@amberdeck/emulator/cart";
import { CartTexts, type Layout } from "./cart-texts.ts";

export function diagnosticOf({ file, line, column, message }: CartError): Diagnostic {
  const range = { file, line, column, endLine: line, endColumn: column + 1 };
  return { ...range, severity: "error", code: "cart-file", message, fixes: [] };
}

function lispFilesIn(files: CartFiles): string[] {
  return [...files.keys()].filter((path) => extensionOf(path) === "lsp");
}

/** The main cart alone, or with no manifest to go by, all the Lisp files as one cart. */
function guessLayout(files: CartFiles): Layout {
  const none = new Map<string, never>();
  const sources = lispFilesIn(files).map((file) => ({ file, place: () => startOf(MANIFEST) }));
  const blank: Manifest = {
    name: "",
    title: "",
    sources,
    sprites: none,
    maps: none,
    includes: [],
    uses: none,
    moved: none,
  };
  const manifest = { ...(unlessFaulty(() => manifestOf(files)) ?? blank), uses: none };
  return { parts: [{ root: "", manifest, includes: [], uses: none }], files, isPartial: true };
}

interface State {
  readonly layout: Layout;
  readonly analysis: Analysis;
  readonly faults: readonly CartError[];
  /** The Lisp files that no manifest lists, each with the cart whose folder holds it. */
  readonly unlisted: ReadonlyMap<string, CartPart>;
}

/**
 * A cart's files while they are edited, with those of the carts that it uses and includes. It analyses them when asked,
 * however broken they are.
 */
export class Workspace {
  private files: CartFiles = new Map();
  /** The last that could be read: while a cart.toml is being typed in, the carts are still those that they were. */
  private soundLayout: Layout | undefined;
  private state: State | undefined;
  private isStale = true;
  private readonly unlistedAnalyses = new Map<string, Analysis>();

  /** Only sources, manifests and replays are looked at. A used zip or page must have been unpacked by `completeFiles`. */
  update(files: CartFiles): void {
    this.files = new Map(files);
    this.isStale = true;
    this.unlistedAnalyses.clear();
  }

  /** A source that its cart.toml does not list is analysed as if it loaded last, and adds nothing to the others. */
  analysisOf(file: string): Analysis {
    const { layout, analysis, unlisted } = this.current();
    const part = unlisted.get(file);
    if (!part) return analysis;
    const withFile =
      this.unlistedAnalyses.get(file) ??
      new Analysis(new CartTexts(this.files, layout, { part, path: file }).main(), analysis.memo);
    this.unlistedAnalyses.set(file, withFile);
    return withFile;
  }

  /** Of every cart on the deck, each once. */
  get diagnostics(): Diagnostic[] {
    const { analysis, faults, unlisted } = this.current();
    const neverLoaded = [...(faults.length > 0 ? [] : unlisted)].map(([file, { root }]): Diagnostic => {
      const message = `this file is never loaded, as it is not among the sources in ${joinPath(root, MANIFEST)}`;
      return { ...diagnosticOf(new CartError(message, file)), severity: "warning" };
    });
    return [...faults.map(diagnosticOf), ...analysis.diagnostics, ...neverLoaded];
  }

  private readLayout(): { layout: Layout; fault?: CartError } {
    const { files } = this;
    try {
      const parts = partsOf(files);
      // An alias that two included carts give to different carts is a fault of the layout too.
      parts.forEach(usesOf);
      this.soundLayout = { parts, files, isPartial: false };
      return { layout: this.soundLayout };
    } catch (fault) {
      if (!(fault instanceof CartError)) throw fault;
      return { layout: this.soundLayout ? { ...this.soundLayout, isPartial: true } : guessLayout(files), fault };
    }
  }

  private current(): State {
    if (this.state && !this.isStale) return this.state;
    const { layout, fault } = this.readLayout();
    const texts = new CartTexts(this.files, layout);
    const main = texts.main();
    const unlisted = new Map<string, CartPart>();
    for (const path of lispFilesIn(this.files)) {
      const part = texts.listed.has(path) ? undefined : partAt(layout.parts, path);
      if (part && texts.hasRead(part)) unlisted.set(path, part);
    }
    const memo = this.state?.analysis.memo;
    // The old analysis of a huge cart must not be held while the new one is made.
    this.state = undefined;
    const faults = fault ? [fault] : texts.faults;
    this.state = { layout, analysis: new Analysis(main, memo), faults, unlisted };
    this.isStale = false;
    return this.state;
  }
}
