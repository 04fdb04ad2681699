import { existsSync } from "node:fs";
import { shippedPath } from "../../disk/shipped.ts";
import { WrongCall } from "../../terminal/failure.ts";
import { serveCart } from "./served-cart.ts";
import { startServer } from "./server.ts";

/** A browser keeps projects by address, so the port stays the same whenever it can. */
const USUAL_PORT = 8086;
const NEARBY_PORTS = 20;
const ANY_PORT = 0;

export async function dev(path: string | undefined, { port }: { port?: number }): Promise<void> {
  const site = shippedPath("ide");
  if (!existsSync(site)) throw new WrongCall("the IDE has not been built; run npm run build");
  const cart = path === undefined ? undefined : await serveCart(path);
  const nearby = Array.from({ length: NEARBY_PORTS }, (_, step) => USUAL_PORT + step);
  const server = await startServer({ site, cart, ports: port === undefined ? [...nearby, ANY_PORT] : [port] });

  console.log(`Amberdeck is at ${server.url}`);
  if (cart?.folder) console.log(`Edits go both ways between the IDE and ${cart.folder}`);
  else if (cart) console.log(`The IDE opens a copy of ${path}; give a folder for edits to come back to disk.`);
  if (port === undefined && server.port !== USUAL_PORT) {
    console.log(`Port ${USUAL_PORT} is taken. Projects that the browser saved there are not seen from this address.`);
  }
  console.log("Press Ctrl+C to stop.");
}
