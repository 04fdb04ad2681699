import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { CartError } from "@amberdeck/emulator/cart";
import sirv from "sirv";
import { causeOf, WrongCall } from "../../terminal/failure.ts";
import { answerCart } from "./cart-routes.ts";
import { Changes } from "./changes.ts";
import { Refusal } from "./refusal.ts";
import type { ServedCart } from "./served-cart.ts";

const LOOPBACK = "127.0.0.1";

/** No other site may frame the IDE or embed what it serves. */
const HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'self'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

interface ServerOptions {
  /** The folder of the built IDE. */
  readonly site: string;
  readonly cart?: ServedCart;
  /** The first that is free is taken. */
  readonly ports: readonly number[];
}

export interface DevServer {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

/** A foreign Host is a name that was pointed at this computer; a foreign Origin is another site's page. */
function refuseStrangers({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host))
    throw new Refusal(403, "This server answers only as localhost.");
  if (origin !== undefined && origin !== `http://${host}`)
    throw new Refusal(403, "This server answers only its own pages.");
}

function indexPage(site: string, cart: ServedCart | undefined): string {
  const page = readFileSync(join(site, "index.html"), "utf8");
  if (!cart) return page;
  const told = encodeURIComponent(JSON.stringify({ id: cart.id, name: cart.name, writable: Boolean(cart.folder) }));
  return page.replace("</head>", () => `<meta name="amberdeck-cart" content="${told}" /></head>`);
}

function sendFailure(response: ServerResponse, error: unknown): void {
  const place = error instanceof CartError ? `${error.file}: ` : "";
  const headers = { "Content-Type": "text/plain; charset=utf-8", Connection: "close" };
  if (!response.headersSent) response.writeHead(error instanceof Refusal ? error.status : 500, headers);
  response.end(place + causeOf(error).replace(/^error: /, ""));
}

async function listen(server: Server, ports: readonly number[]): Promise<number> {
  let failure: unknown;
  for (const port of ports) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      failure = error;
    }
  }
  throw new WrongCall(`cannot listen on port ${ports[0]}: ${causeOf(failure)}`);
}

export async function startServer({ site, cart, ports }: ServerOptions): Promise<DevServer> {
  const server = createServer();
  const port = await listen(server, ports);
  const changes = cart?.folder ? new Changes(cart.folder) : undefined;
  const serveSite = sirv(site, { dev: true, etag: true });

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    refuseStrangers(request);
    const url = new URL(request.url ?? "/", "http://localhost");
    if (url.pathname.startsWith("/cart/")) {
      await answerCart({ url, request, response }, cart, changes);
    } else if (url.pathname === "/") {
      const page = indexPage(site, cart);
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" }).end(page);
    } else serveSite(request, response);
  };
  server.on("request", (request, response) => answer(request, response).catch((error) => sendFailure(response, error)));

  return {
    url: `http://${LOOPBACK}:${port}/`,
    port,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await Promise.all([once(server, "close"), changes?.close()]);
    },
  };
}
