import { existsSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Diagnostic } from "@amberdeck/cart-lisp/analysis";
import { CartError, MANIFEST, readCart } from "@amberdeck/emulator/cart";
import { diagnosticOf, Workspace } from "@amberdeck/workspace";
import { readCartFolder } from "../../disk/cart.ts";
import { causeOf } from "../../terminal/failure.ts";

/** The nearest folder above a document that has a cart.toml, and the document's path from there. */
export function locate(uri: string): { readonly folder: string | undefined; readonly file: string } {
  if (!uri.startsWith("file:")) return { folder: undefined, file: "untitled.lsp" };
  const path = fileURLToPath(uri);
  for (let folder = dirname(path); ; folder = dirname(folder)) {
    if (existsSync(join(folder, MANIFEST))) return { folder, file: relative(folder, path).replaceAll(sep, "/") };
    if (dirname(folder) === folder) return { folder: undefined, file: basename(path).replace(/(\.lsp)?$/i, ".lsp") };
  }
}

/** A cart of which the editor has documents open: its folder as it is on disk, under those documents as they are typed. */
export class OpenCart {
  readonly workspace = new Workspace();
  readonly documents = new Map<string, { readonly uri: string; readonly text: string }>();
  private onDisk = new Map<string, Uint8Array>();
  /** Why the folder or its art cannot be read. */
  private fault: Diagnostic | undefined;

  /** Without a folder, the cart is one document. */
  constructor(private readonly folder: string | undefined) {}

  get diagnostics(): Diagnostic[] {
    const { fault } = this;
    const { diagnostics } = this.workspace;
    const isNews = fault && !diagnostics.some(({ code, severity }) => code === "cart-file" && severity === "error");
    return isNews ? [fault, ...diagnostics] : diagnostics;
  }

  /** Editors differ in how they spell one path, so an open document keeps the editor's spelling. */
  uriOf(file: string): string {
    return this.documents.get(file)?.uri ?? pathToFileURL(join(this.folder ?? "", file)).href;
  }

  /** With no text, the document is closed. */
  change(file: string, uri: string, text: string | undefined): void {
    if (text === undefined) this.documents.delete(file);
    else this.documents.set(file, { uri, text });
    this.workspace.update(this.files());
  }

  /** The sources are up to date when this returns, and the art has been tried when it settles. */
  async reread(): Promise<void> {
    if (this.folder === undefined) return;
    try {
      this.onDisk = readCartFolder(this.folder);
      this.workspace.update(this.files());
      await readCart(this.files());
      this.fault = undefined;
    } catch (error) {
      this.fault = diagnosticOf(error instanceof CartError ? error : new CartError(causeOf(error), MANIFEST));
    }
  }

  private files(): Map<string, Uint8Array> {
    const files = new Map(this.onDisk);
    for (const [file, { text }] of this.documents) files.set(file, new TextEncoder().encode(text));
    return files;
  }
}
