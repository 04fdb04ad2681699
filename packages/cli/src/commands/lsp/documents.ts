import pLimit from "p-limit";
import { type Connection, type Diagnostic, LSPErrorCodes, ResponseError } from "vscode-languageserver/node";
import { causeOf } from "../../terminal/failure.ts";
import { locate } from "./locate.ts";
import { OpenCart, type TypedDocument } from "./open-cart.ts";
import { toDiagnostic } from "./protocol.ts";

const QUIET_MS = 100;
/** Many editors watch no files, so the server looks at the disk itself this often. */
const LOOK_MS = 1000;

export interface OpenDocument {
  readonly cart: OpenCart;
  readonly file: string;
}

/** Follows the editor's documents and the disk, and publishes the diagnostics of the documents' carts. */
export class Documents {
  /** Each document with its home, as of the last refresh. */
  typed: readonly TypedDocument[] = [];
  /** The cart of each document, by its home's key. */
  carts: ReadonlyMap<string, OpenCart> = new Map();
  private readonly open = new Map<string, Pick<TypedDocument, "uri" | "version" | "text">>();
  private readonly oneAtATime = pLimit(1);
  /** The documents that show diagnostics now. */
  private marked = new Set<string>();
  /** Something has changed since diagnostics were last published. */
  private isNews = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly connection: Connection) {
    connection.onDidOpenTextDocument(({ textDocument }) => {
      this.open.set(textDocument.uri, textDocument);
      this.publishSoon();
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      for (const { text } of this.open.has(uri) ? contentChanges : []) this.open.set(uri, { uri, version, text });
      this.publishSoon();
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      this.open.delete(uri);
      this.publishSoon();
    });
    connection.onDidSaveTextDocument(() => this.publishSoon());
    connection.onDidChangeWatchedFiles(() => this.publishSoon());
    setInterval(() => this.inBackground(() => this.look()), LOOK_MS).unref();
  }

  /**
   * Answers a question about a document from the files as they are now. One that is not open gets no answer. With
   * `rereadAll`, every file is read again, as it must be before files that are not open are edited.
   */
  answer<T>(uri: string, work: (document: OpenDocument) => T | Promise<T>, rereadAll = false): Promise<T | null> {
    const asked = this.open.get(uri);
    return this.oneAtATime(async () => {
      await this.refresh(rereadAll);
      const typed = this.typed.find((each) => each.uri === uri);
      const answer = typed ? await work(this.widest(typed)) : null;
      if (this.open.get(uri) === asked) return answer;
      throw new ResponseError(LSPErrorCodes.ContentModified, "The document has changed since this was asked.");
    });
  }

  /** A file of a used or included cart is seen as part of the largest open cart that needs it. */
  private widest(typed: TypedDocument): OpenDocument {
    const readings = [...this.carts.values()].flatMap((cart) => {
      const file = cart.fileOf(typed);
      return file === undefined ? [] : [{ cart, file }];
    });
    return readings.reduce((best, each) => (each.cart.places.size > best.cart.places.size ? each : best));
  }

  /** A document finds its cart anew each time, since a cart.toml may have been made or deleted. */
  private async refresh(rereadAll: boolean): Promise<void> {
    this.typed = [...this.open.values()].map((document) => ({ ...document, ...locate(document.uri) }));
    const carts = new Map(this.typed.map((home) => [home.key, this.carts.get(home.key) ?? new OpenCart(home)]));
    this.carts = carts;
    for (const cart of carts.values()) if (await cart.refresh(this.typed, rereadAll)) this.isNews = true;
  }

  private async look(): Promise<void> {
    await this.refresh(false);
    if (this.isNews) this.publishSoon();
  }

  private inBackground(work: () => Promise<void>): void {
    this.oneAtATime(work).catch((error: unknown) => this.connection.console.error(causeOf(error)));
  }

  private publishSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.inBackground(() => this.publish()), QUIET_MS);
  }

  private async publish(): Promise<void> {
    await this.refresh(false);
    const shown = new Set(this.typed.map((typed) => this.widest(typed).cart));
    for (const cart of shown) await cart.tryArt();
    this.isNews = false;
    /** By their JSON, since two open carts may need one file. */
    const found = new Map<string, Map<string, Diagnostic>>();
    for (const cart of shown) {
      for (const each of cart.diagnostics) {
        const [uri, diagnostic] = [cart.uriOf(each.file), toDiagnostic(each)];
        found.set(uri, (found.get(uri) ?? new Map()).set(JSON.stringify(diagnostic), diagnostic));
      }
    }
    for (const uri of new Set([...this.typed.map(({ uri }) => uri), ...this.marked, ...found.keys()])) {
      void this.connection.sendDiagnostics({ uri, diagnostics: [...(found.get(uri)?.values() ?? [])] });
    }
    this.marked = new Set(found.keys());
  }
}
