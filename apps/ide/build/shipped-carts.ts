import { isUtf8 } from "node:buffer";
import { fileURLToPath } from "node:url";
import { type Plugin, runnerImport } from "vite";
import type * as Reader from "./shipped-reader.ts";

const LIST = "virtual:shipped-carts";

type Part = "game" | "replays";

/** Text is left as text: the server compresses all of it together, which a zip would not. */
function partModule({ files }: Reader.ShippedCart, part: Part): string {
  const entries = [...files]
    .filter(([path]) => path.startsWith("replays/") === (part === "replays"))
    .map(([path, bytes]) => ({ path, bytes: Buffer.from(bytes) }));
  const list = (encoding: "utf8" | "base64"): string =>
    JSON.stringify(
      entries
        .filter(({ bytes }) => isUtf8(bytes) === (encoding === "utf8"))
        .map(({ path, bytes }) => [path, bytes.toString(encoding)]),
    );
  return `export const texts = ${list("utf8")};\nexport const binaries = ${list("base64")};`;
}

function listModule(carts: ReadonlyMap<string, Reader.ShippedCart>): string {
  const load = (name: string, part: Part): string => `${part}: () => import("${LIST}/${name}/${name}-${part}")`;
  const entries = [...carts].map(
    ([name, { role }]) => `{ name: "${name}", role: "${role}", ${load(name, "game")}, ${load(name, "replays")} }`,
  );
  return `export default [${entries.join(", ")}];`;
}

/** Node cannot load the packages' TypeScript by itself, so Vite runs the reader. */
async function readShipped(root: string): Promise<Map<string, Reader.ShippedCart>> {
  const reader = fileURLToPath(new URL("shipped-reader.ts", import.meta.url));
  const { module } = await runnerImport<typeof Reader>(reader, { define: { SHIPPED_ROOT: JSON.stringify(root) } });
  return module.shipped;
}

/** Makes two lazy modules of each cart in `root`, so that the first frame does not wait for replays and their shots. */
export function shippedCarts(root: string): Plugin {
  let reading: ReturnType<typeof readShipped> | undefined;
  return {
    name: "shipped-carts",
    resolveId: (id) => (id.startsWith(LIST) ? `\0${id}` : undefined),
    async load(id): Promise<string | undefined> {
      if (!id.startsWith(`\0${LIST}`)) return undefined;
      reading ??= readShipped(root);
      const carts = await reading;
      const cart = carts.get(id.split("/")[1]);
      return cart ? partModule(cart, id.endsWith("-replays") ? "replays" : "game") : listModule(carts);
    },
  };
}
