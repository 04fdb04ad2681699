import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Diagnostic } from "@amberdeck/cart-lisp/analysis";
import {
  CartError,
  type CartFiles,
  isArchive,
  joinPath,
  MANIFEST,
  partAt,
  pathWithin,
  readCart,
} from "@amberdeck/emulator/cart";
import { diagnosticOf, Workspace } from "@amberdeck/workspace";
import { readCartTree } from "../../disk/cart-tree.ts";
import { changedFiles, type Stamps, stampsOf } from "../../disk/stamps.ts";
import { causeOf } from "../../terminal/failure.ts";
import type { DocumentHome } from "./locate.ts";

/** A document as the editor has it. */
export interface TypedDocument extends DocumentHome {
  readonly uri: string;
  readonly version: number;
  readonly text: string;
}

function faultOf(error: unknown): Diagnostic {
  return diagnosticOf(error instanceof CartError ? error : new CartError(causeOf(error), MANIFEST));
}

/** A cart and the carts that it needs, as they are on disk, under the editor's documents as they are typed. */
export class OpenCart {
  readonly workspace = new Workspace();
  /** The editor's documents that are among its files, by their paths there. */
  documents: ReadonlyMap<string, TypedDocument> = new Map();
  /** Where each of its carts is on disk, free of links, by its path among the files. */
  places: ReadonlyMap<string, string>;
  /** Why the disk cannot be read. The files are then those of the last time that it could. */
  diskFault: Diagnostic | undefined;
  private onDisk: CartFiles = new Map();
  private files: CartFiles = new Map();
  private watched: ReadonlySet<string>;
  private stamps: Stamps | undefined;
  private art: { readonly onDisk: CartFiles; readonly fault: Diagnostic | undefined } | undefined;

  constructor(private readonly home: Pick<DocumentHome, "folder" | "key">) {
    this.places = new Map([["", home.key]]);
    this.watched = new Set([home.key]);
  }

  get hasFolder(): boolean {
    return this.home.folder !== undefined;
  }

  get diagnostics(): Diagnostic[] {
    const fault = this.diskFault ?? this.art?.fault;
    const { diagnostics } = this.workspace;
    const isNews = fault && !diagnostics.some(({ code, severity }) => code === "cart-file" && severity === "error");
    return isNews ? [fault, ...diagnostics] : diagnostics;
  }

  /** The path among this cart's files of a file of some cart, if that cart is this one or one that it needs. */
  fileOf({ key, file }: Omit<DocumentHome, "folder">): string | undefined {
    const [root] = [...this.places].find(([, place]) => place === key) ?? [];
    return root === undefined ? undefined : joinPath(root, file);
  }

  /** The other way: the cart whose own file this is, and its path there. */
  homeOf(path: string): Omit<DocumentHome, "folder"> & { readonly root: string } {
    const places = [...this.places].map(([root, key]) => ({ root, key }));
    const { root, key } = partAt(places, path) ?? places[0];
    return { root, key, file: pathWithin(root, path) ?? path };
  }

  /** Whether an editor could open it, as it cannot a file inside a zip or a page. */
  isOpenable(path: string): boolean {
    const { root } = this.homeOf(path);
    return !(isArchive(root) && this.onDisk.has(root));
  }

  /** Editors differ in how they spell one path, so an open document keeps the editor's spelling. */
  uriOf(path: string): string {
    const { root, key, file } = this.homeOf(path);
    const folder = root === "" ? (this.home.folder ?? "") : key;
    return this.documents.get(path)?.uri ?? pathToFileURL(join(folder, file)).href;
  }

  /**
   * Catches up with the disk and the editor, and tells whether anything had changed. Unless `rereadAll` is set, it trusts
   * the files' sizes and times to say whether they must be read again.
   */
  async refresh(typed: readonly TypedDocument[], rereadAll: boolean): Promise<boolean> {
    const before = this.onDisk;
    const wasRead = await this.readDisk(rereadAll);
    const documents = new Map<string, TypedDocument>();
    for (const document of typed) {
      const path = this.fileOf(document);
      if (path !== undefined) documents.set(path, document);
    }
    const isSame = [...documents].every(([path, { text }]) => this.documents.get(path)?.text === text);
    const wasTyped = !isSame || documents.size !== this.documents.size;
    this.documents = documents;
    if (before === this.onDisk && !wasTyped) return wasRead;
    const encoded = [...documents].map(([path, { text }]) => [path, new TextEncoder().encode(text)] as const);
    this.files = new Map([...this.onDisk, ...encoded]);
    this.workspace.update(this.files);
    return true;
  }

  /** Decodes the art, if the disk has changed since that was last done, so that its faults are among the diagnostics. */
  async tryArt(): Promise<void> {
    const { onDisk } = this;
    if (!this.hasFolder || this.art?.onDisk === onDisk) return;
    this.art = { onDisk, fault: await readCart(this.files).then(() => undefined, faultOf) };
  }

  private async readDisk(rereadAll: boolean): Promise<boolean> {
    const { folder, key } = this.home;
    if (folder === undefined) return false;
    // They are taken first, so that a change made during the reading shows at the next look.
    const stamps = stampsOf(this.watched);
    if (this.stamps && changedFiles(this.stamps, stamps).length === 0 && !rereadAll) return false;
    this.stamps = stamps;
    const watched = new Set([key]);
    try {
      const { files, places } = await readCartTree(folder, (path) => watched.add(path));
      [this.onDisk, this.places, this.diskFault] = [files, places, undefined];
    } catch (error) {
      this.diskFault = faultOf(error);
    }
    this.watched = watched;
    return true;
  }
}
