import type { Connection } from "vscode-languageserver/node";
import { locate, OpenCart } from "./open-cart.ts";
import { toDiagnostic } from "./protocol.ts";

const QUIET_MS = 100;

export interface OpenDocument {
  readonly cart: OpenCart;
  readonly file: string;
}

/** Follows the editor's documents, and publishes the diagnostics of their carts. */
export class Documents {
  private readonly open = new Map<string, OpenDocument>();
  private readonly carts = new Map<string, OpenCart>();
  /** The documents that show diagnostics now. */
  private marked = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly connection: Connection) {
    connection.onDidOpenTextDocument(({ textDocument: { uri, text } }) => {
      const { folder, file } = locate(uri);
      const cart = this.carts.get(folder ?? uri) ?? new OpenCart(folder);
      this.carts.set(folder ?? uri, cart);
      this.open.set(uri, { cart, file });
      this.change(uri, text);
      this.reread();
    });
    connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
      for (const { text } of contentChanges) this.change(textDocument.uri, text);
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      this.change(uri, undefined);
      this.open.delete(uri);
      for (const [key, cart] of this.carts) if (cart.documents.size === 0) this.carts.delete(key);
      this.reread();
    });
    connection.onDidSaveTextDocument(() => this.reread());
    connection.onDidChangeWatchedFiles(() => this.reread());
  }

  get(uri: string): OpenDocument | undefined {
    return this.open.get(uri);
  }

  private change(uri: string, text: string | undefined): void {
    const document = this.open.get(uri);
    document?.cart.change(document.file, uri, text);
    this.publishSoon();
  }

  private reread(): void {
    for (const cart of this.carts.values()) void cart.reread().then(() => this.publishSoon());
  }

  private publishSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.publish(), QUIET_MS);
  }

  private publish(): void {
    const found = [...this.carts.values()].flatMap((cart) =>
      cart.diagnostics.map((diagnostic) => ({
        uri: cart.uriOf(diagnostic.file),
        diagnostic: toDiagnostic(diagnostic),
      })),
    );
    const marked = new Set(found.map(({ uri }) => uri));
    for (const uri of new Set([...this.open.keys(), ...this.marked, ...marked])) {
      const diagnostics = found.filter((each) => each.uri === uri).map(({ diagnostic }) => diagnostic);
      void this.connection.sendDiagnostics({ uri, diagnostics });
    }
    this.marked = marked;
  }
}
