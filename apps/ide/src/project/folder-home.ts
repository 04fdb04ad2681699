import type { CartFiles } from "@amberdeck/emulator/cart";
import { type ByteString, toBytes } from "@amberdeck/runtime/text";
import { digestOf } from "./digest.ts";
import type { Home, Write, WriteResult } from "./home.ts";

const CONFLICT = 409;
const RECONNECT_MS = 1500;

/** The cart that `amberdeck dev CART` serves. Only a folder can be written to. */
export interface Served {
  readonly id: string;
  readonly name: string;
  readonly writable: boolean;
}

/** What `amberdeck dev` tells its page. */
interface DevServer {
  readonly cart?: Served;
  /** A cart is served, but this page's address lacks the token for it. */
  readonly withheld: boolean;
  /** The usual port, if something else had it. */
  readonly takenPort?: number;
}

/** Undefined on any other host. */
export function devServer(): DevServer | undefined {
  const told = document.querySelector<HTMLMetaElement>('meta[name="amberdeck-dev"]')?.content;
  return told ? JSON.parse(decodeURIComponent(told)) : undefined;
}

export function servedCart(): Served | undefined {
  return devServer()?.cart;
}

/** The IDE's address with no token in it, ending in a slash: the one that may be given to others. */
export function siteAddress(): string {
  return new URL(servedCart() ? "/" : ".", location.href).href;
}

/** A cart on disk, through `amberdeck dev`. The page's address holds the token, which opens that cart and no other. */
export class FolderHome implements Home {
  private url(action: string, query: Record<string, string> = {}): string {
    return `./cart/${action}?${new URLSearchParams(query)}`;
  }

  private async ask(url: string, request?: RequestInit): Promise<Response> {
    const response = await fetch(url, request).catch(() => {
      throw new Error("amberdeck dev does not answer. Start it again, and saving goes on by itself.");
    });
    if (!response.ok && response.status !== CONFLICT) throw new Error(await response.text());
    return response;
  }

  async read(known: CartFiles): Promise<CartFiles> {
    const listed: [path: string, digest: string][] = await (await this.ask(this.url("files"))).json();
    const files = new Map<string, Uint8Array>();
    const wanted = listed.filter(([path, digest]) => digestOf(known.get(path)) !== digest).map(([path]) => path);
    const body = JSON.stringify(wanted);
    const fetched: [path: string, base64: string][] =
      wanted.length > 0 ? await (await this.ask(this.url("read"), { method: "POST", body })).json() : [];
    for (const [path] of listed) {
      const bytes = known.get(path);
      if (bytes) files.set(path, bytes);
    }
    for (const [path, base64] of fetched) files.set(path, toBytes(atob(base64) as ByteString));
    return files;
  }

  /** What a page's player is to know the cart in `root` by. */
  async sourceMark(root: string): Promise<string> {
    return (await this.ask(this.url("mark", { root }))).json();
  }

  async write(writes: readonly Write[]): Promise<WriteResult[]> {
    const outcomes: WriteResult[] = [];
    for (const write of writes) {
      const failure = write.bytes ? undefined : outcomes.find((outcome) => outcome instanceof Error);
      outcomes.push(failure ?? (await this.writeOne(write).catch((error: Error) => error)));
    }
    return outcomes;
  }

  private async writeOne({ path, bytes, base }: Write): Promise<WriteResult> {
    const request = bytes ? { method: "PUT", body: bytes as BodyInit } : { method: "DELETE" };
    return (await this.ask(this.url("file", { path, base }), request)).ok ? "written" : "conflict";
  }

  /** A browser has only six connections to a server, so a hidden tab gives up its own. */
  watch(changed: () => void, signal: AbortSignal): void {
    let events: EventSource | undefined;
    const listen = (): void => {
      events?.close();
      if (document.hidden || signal.aborted) return;
      events = new EventSource(this.url("events"));
      events.onmessage = changed;
      // The browser would try again by itself, but gives up for good on a server that has another cart.
      events.onerror = () => {
        events?.close();
        setTimeout(listen, RECONNECT_MS);
      };
    };
    document.addEventListener("visibilitychange", listen, { signal });
    signal.addEventListener("abort", listen);
    listen();
  }
}
