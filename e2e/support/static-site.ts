import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export interface StaticSite {
  url: string;
  /** Each file that was asked for, with its size gzipped. */
  sent: { path: string; gzipped: () => number; time: number }[];
  /** Answers every request from now on with this status. */
  fail(status: number): void;
  stop(): Promise<void>;
}

/** Serves dist/ide under `base`, as a plain file host would. A tidy host drops `.html` and the last slash. */
export async function serveSite(base: string, { tidy = false } = {}): Promise<StaticSite> {
  const sent: StaticSite["sent"] = [];
  let failure: number | undefined;
  const server = createServer(async (request, response) => {
    const time = Date.now();
    const { pathname, search } = new URL(request.url ?? "", "http://localhost");
    const tidied = tidy ? pathname.replace(/\/(index\.html)?$|\.html$/, "") : pathname;
    if (failure || tidied !== pathname)
      return void response.writeHead(failure ?? 308, { Location: tidied + search }).end();
    const name = pathname.slice(base.length) || "index.html";
    const path = tidy && extname(name) === "" ? `${name}.html` : name;
    const body = `${pathname}/`.startsWith(base) && (await readFile(join("dist/ide", path)).catch(() => undefined));
    if (body) sent.push({ path, gzipped: () => gzipSync(body).length, time });
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    sent,
    fail(status) {
      failure = status;
    },
    async stop() {
      server.close().closeAllConnections();
    },
  };
}
