import { existsSync } from "node:fs";
import { devToken } from "../../disk/secret.ts";
import { shippedPath } from "../../disk/shipped.ts";
import { WrongCall } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";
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
  const served = cart && { cart, token: devToken(cart.id) };
  const server = await startServer({ site, served, ports: port === undefined ? [...nearby, ANY_PORT] : [port] });

  print(`Amberdeck is at ${server.url}`);
  if (cart?.folder) print(`Edits go both ways between the IDE and ${cart.folder.path}`);
  else if (cart) print(`The IDE opens a copy of ${path}; give a folder for edits to come back to disk.`);
  if (cart) print("Keep the address to yourself: it is the key to the cart.");
  if (port === undefined && server.port !== USUAL_PORT) {
    print(`Port ${USUAL_PORT} is taken. To open the projects that your browser saved there, click`);
    print(`"Projects at port ${USUAL_PORT}" in the IDE's status bar.`);
  }
  print("Press Ctrl+C to stop.");
}
