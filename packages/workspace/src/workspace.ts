import {
  Analysis,
  type ArtEntry,
  type CartText,
  type Diagnostic,
  Source,
  type TextFile,
} from "@amberdeck/cart-lisp/analysis";
import { MAX_SOURCE_BYTES } from "@amberdeck/cart-lisp/language";
import {
  CartError,
  type CartFiles,
  CartFolder,
  checkSourceSize,
  extensionOf,
  findPath,
  MANIFEST,
  type Manifest,
  manifestOf,
  sourceBytes,
} from "@amberdeck/emulator/cart";

export function diagnosticOf({ file, line, column, message }: CartError): Diagnostic {
  const range = { file, line, column, endLine: line, endColumn: column + 1 };
  return { ...range, severity: "error", code: "cart-file", message, fixes: [] };
}

/** Line ends stay as they are, so that edits keep them. */
function textFile(path: string, bytes: Uint8Array): TextFile {
  return { path, text: new TextDecoder().decode(bytes) };
}

function artOf({ sprites, maps }: Manifest, { path, text }: TextFile): ArtEntry[] {
  const source = new Source(path, text);
  const entries = [
    ...[...sprites].map((each) => ["sprite", ...each] as const),
    ...[...maps].map((each) => ["map", ...each] as const),
  ];
  return entries.map(([kind, name, { file, place }]) => {
    const at = source.offsetAt(place());
    // The place is that of the name, or of the `file` key after it.
    const isName = /^[^\w-]*$/.test(text[at + name.length] ?? "") && text.startsWith(name, at);
    return { kind, name, file, at: isName ? at : Math.max(0, text.lastIndexOf(name, at - name.length)) };
  });
}

/** A cart's files while they are edited. It analyses them when asked, however broken they are. */
export class Workspace {
  private files: CartFiles = new Map();
  /** The last that could be read: while cart.toml is being typed in, the cart is still the one that it was. */
  private manifest: Manifest | undefined;
  private state: { readonly cart: CartText; readonly analysis: Analysis; readonly faults: Diagnostic[] } | undefined;
  private isStale = true;
  private readonly strays = new Map<string, Analysis>();

  /** Only the sources and cart.toml are looked at. */
  update(files: CartFiles): void {
    this.files = files;
    this.isStale = true;
    this.strays.clear();
  }

  /** A source that cart.toml does not list is analysed as if it loaded last, and adds nothing to the others. */
  analysisOf(file: string): Analysis {
    const { cart, analysis } = this.current();
    const bytes = this.files.get(file);
    if (!bytes || bytes.length > MAX_SOURCE_BYTES || !this.unlisted().includes(file)) return analysis;
    const stray =
      this.strays.get(file) ??
      new Analysis({ ...cart, sources: [...cart.sources, textFile(file, bytes)] }, analysis.memo);
    this.strays.set(file, stray);
    return stray;
  }

  get diagnostics(): Diagnostic[] {
    const { analysis, faults } = this.current();
    const unlisted = (faults.length > 0 ? [] : this.unlisted()).map((file): Diagnostic => {
      const message = `this file is never loaded, as it is not among the sources in ${MANIFEST}`;
      return { ...diagnosticOf(new CartError(message, file)), severity: "warning" };
    });
    return [...faults, ...analysis.diagnostics, ...unlisted];
  }

  private lispFiles(): string[] {
    return [...this.files.keys()].filter((path) => extensionOf(path) === "lsp");
  }

  private unlisted(): string[] {
    const listed = new Set(this.current().cart.sources.map(({ path }) => path));
    return this.lispFiles().filter((path) => !listed.has(path));
  }

  private current(): NonNullable<Workspace["state"]> {
    if (this.state && !this.isStale) return this.state;
    const faults: Diagnostic[] = [];
    const attempt = (work: () => void): boolean => {
      try {
        work();
        return true;
      } catch (error) {
        if (!(error instanceof CartError)) throw error;
        faults.push(diagnosticOf(error));
        return false;
      }
    };
    const isFresh = attempt(() => {
      this.manifest = manifestOf(this.files);
    });
    const sources: TextFile[] = [];
    const folder = new CartFolder(this.files);
    let size = 0;
    const listed = this.manifest?.sources ?? this.lispFiles().map((file) => ({ file, place: () => faults[0] }));
    for (const { file, place } of listed) {
      attempt(() => {
        const { path, bytes } = folder.open(file, MANIFEST, place);
        size += sourceBytes(path, bytes).length;
        checkSourceSize(path, size);
        if (!sources.some((source) => source.path === path)) sources.push(textFile(path, bytes));
      });
    }
    const cart = { ...(isFresh ? this.art() : this.state?.cart), sources };
    const memo = this.state?.analysis.memo;
    // The old analysis of a huge cart must not be held while the new one is made.
    this.state = undefined;
    this.state = { cart, analysis: new Analysis(cart, memo), faults };
    this.isStale = false;
    return this.state;
  }

  private art(): Omit<CartText, "sources"> {
    const path = findPath(this.files, MANIFEST) ?? MANIFEST;
    const bytes = this.files.get(path);
    if (!bytes || !this.manifest) return {};
    const manifest = textFile(path, bytes);
    const known = this.state?.cart;
    return { manifest, art: known?.manifest?.text === manifest.text ? known.art : artOf(this.manifest, manifest) };
  }
}
