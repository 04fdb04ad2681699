import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { ONE_CART } from "@amberdeck/emulator/cart";
import { sourceMark } from "../../disk/secret.ts";
import type { Changes } from "./changes.ts";
import { listing } from "./digest.ts";
import { RefusedRequest } from "./refused-request.ts";
import type { ServedCart } from "./served-cart.ts";

interface Exchange {
  /** From the private address on. */
  readonly url: URL;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
}

function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const length = request.headers["content-length"];
  if (length === undefined) throw new RefusedRequest(411, "The request must state its length.");
  if (Number(length) > ONE_CART.bytes) throw new RefusedRequest(413, "That file is past a cart's limit of 32 MB.");
  return buffer(request);
}

function sendJson(response: ServerResponse, value: unknown): void {
  response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(value));
}

/** Answers a request under /cart/. */
export async function answerCart(
  { url, request, response }: Exchange,
  cart: ServedCart,
  changes: Changes | undefined,
): Promise<void> {
  const query = (name: string): string => url.searchParams.get(name) ?? "";
  const route = `${request.method} ${url.pathname}`;
  response.setHeader("Cache-Control", "no-store");
  if (route === "GET /cart/files") {
    const files = await cart.read();
    changes?.follow();
    sendJson(response, listing(files));
  } else if (route === "POST /cart/read") {
    const wanted = new Set<string>(JSON.parse((await bodyOf(request)).toString()));
    const found = [...(await cart.read())].filter(([path]) => wanted.has(path));
    sendJson(
      response,
      found.map(([path, bytes]) => [path, Buffer.from(bytes).toString("base64")]),
    );
  } else if (route === "GET /cart/mark" && cart.folder) {
    sendJson(response, sourceMark(cart.folder.path, query("root")));
  } else if (route === "GET /cart/events" && changes) {
    changes.listen(response);
  } else if ((route === "PUT /cart/file" || route === "DELETE /cart/file") && cart.folder) {
    const bytes = request.method === "PUT" ? await bodyOf(request) : undefined;
    response.writeHead(cart.folder.writeIfUnchanged(query("path"), bytes, query("base")) ? 204 : 409).end();
  } else {
    throw new RefusedRequest(404, "There is nothing at this address.");
  }
}
