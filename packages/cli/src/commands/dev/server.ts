import { timingSafeEqual } from "node:crypto";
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
import { digestOf } from "./digest.ts";
import { RefusedRequest } from "./refused-request.ts";
import type { ServedCart } from "./served-cart.ts";

const LOOPBACK = "127.0.0.1";

/** No other site may frame the IDE, embed what it serves, or learn its address. */
const HEADERS = {
  "Content-Security-Policy": "frame-ancestors 'self'",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
};

interface ServerOptions {
  /** The folder of the built IDE. */
  readonly site: string;
  /** The cart is served only under `/private/TOKEN/`. A cookie would not do, since it goes to every port. */
  readonly served?: { readonly cart: ServedCart; readonly token: string };
  /** The first that is free is taken. */
  readonly ports: readonly number[];
}

export interface DevServer {
  /** With the token, if a cart is served. */
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

/** A foreign Host is a name that was pointed at this computer; a foreign Origin is another site's page. */
function refuseStrangers({ headers: { host = "", origin } }: IncomingMessage): void {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host))
    throw new RefusedRequest(403, "This server answers only as localhost.");
  if (origin !== undefined && origin !== `http://${host}`)
    throw new RefusedRequest(403, "This server answers only its own pages.");
}

/** What the IDE is told of its server. */
interface Told {
  readonly cart?: { readonly id: string; readonly name: string; readonly writable: boolean };
  /** A cart is served, but this page was asked for without its token. */
  readonly withheld: boolean;
  /** The port that was wanted, if the server is at another. */
  readonly takenPort?: number;
}

function sendIndex(response: ServerResponse, site: string, told: Told): void {
  const meta = `<meta name="amberdeck-dev" content="${encodeURIComponent(JSON.stringify(told))}" />`;
  const page = readFileSync(join(site, "index.html"), "utf8").replace("</head>", () => `${meta}</head>`);
  // Refused its cart, the IDE still opens for links and for the browser's own projects, and says what is missing.
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  response.writeHead(told.withheld ? 403 : 200, headers).end(page);
}

function isToken(given: string, token: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(given)), Buffer.from(digestOf(token)));
}

function sendFailure(response: ServerResponse, error: unknown): void {
  const place = error instanceof CartError ? `${error.file}: ` : "";
  const headers = { "Content-Type": "text/plain; charset=utf-8", Connection: "close" };
  if (!response.headersSent) response.writeHead(error instanceof RefusedRequest ? error.status : 500, headers);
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

export async function startServer({ site, served, ports }: ServerOptions): Promise<DevServer> {
  const server = createServer();
  const port = await listen(server, ports);
  const changes = served?.cart.folder && new Changes(served.cart.folder);
  const takenPort = ports.length > 1 && port !== ports[0] ? ports[0] : undefined;
  const serveSite = sirv(site, { dev: true, etag: true });

  const answer = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    refuseStrangers(request);
    const [, token, rest] = /^(?:\/private\/([^/?]*))?(.*)/s.exec(request.url ?? "") ?? [];
    const cart = served && token !== undefined && isToken(token, served.token) ? served.cart : undefined;
    if (!cart && (token !== undefined || rest.startsWith("/cart/"))) {
      throw new RefusedRequest(
        403,
        "No cart is served at this address. Start amberdeck dev on it, and open what that prints.",
      );
    }
    const url = new URL(`http://localhost${rest.startsWith("/") ? "" : "/"}${rest}`);
    if (cart && !rest.startsWith("/")) {
      response.writeHead(302, { Location: `/private/${token}/${rest}` }).end();
    } else if (cart && url.pathname.startsWith("/cart/")) {
      await answerCart({ url, request, response }, cart, changes);
    } else if (url.pathname === "/" || (cart && url.pathname === "/index.html")) {
      const about = cart && { id: cart.id, name: cart.name, writable: Boolean(cart.folder) };
      sendIndex(response, site, { cart: about, withheld: Boolean(served && !cart), takenPort });
    } else {
      request.url = rest;
      serveSite(request, response);
    }
  };
  server.on("request", (request, response) => answer(request, response).catch((error) => sendFailure(response, error)));

  return {
    url: `http://${LOOPBACK}:${port}/${served ? `private/${served.token}/` : ""}`,
    port,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await Promise.all([once(server, "close"), changes?.close()]);
    },
  };
}
