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
  stop(): Promise<void>;
}

/** Serves dist/ide under `base`, as a plain file host would. */
export async function serveSite(base: string): Promise<StaticSite> {
  const sent: StaticSite["sent"] = [];
  const server = createServer(async (request, response) => {
    const time = Date.now();
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = pathname.slice(base.length) || "index.html";
    const body = pathname.startsWith(base) && (await readFile(join("dist/ide", path)).catch(() => undefined));
    if (body) sent.push({ path, gzipped: () => gzipSync(body).length, time });
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body || undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    sent,
    async stop() {
      server.close().closeAllConnections();
    },
  };
}
