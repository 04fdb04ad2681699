import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const LIST = "virtual:shipped-carts";

type Part = "game" | "replays";

/** Text is left as text: the server compresses all of it together, which a zip would not. */
function partModule(folder: string, part: Part): string {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(join(folder, path)).isFile() && !/\.(actual|expected|diff)\.png$/.test(path))
    .filter((path) => path.startsWith("replays/") === (part === "replays"))
    .sort()
    .map((path) => ({ path, bytes: readFileSync(join(folder, path)) }));
  const list = (encoding: "utf8" | "base64"): string =>
    JSON.stringify(
      entries
        .filter(({ bytes }) => isUtf8(bytes) === (encoding === "utf8"))
        .map(({ path, bytes }) => [path, bytes.toString(encoding)]),
    );
  return `export const texts = ${list("utf8")};\nexport const binaries = ${list("base64")};`;
}

function listCarts(root: string): string {
  const names = existsSync(root) ? readdirSync(root).filter((name) => existsSync(join(root, name, "cart.toml"))) : [];
  const load = (name: string, part: Part): string => `${part}: () => import("${LIST}/${name}/${name}-${part}")`;
  const entries = names.map((name) => `{ name: "${name}", ${load(name, "game")}, ${load(name, "replays")} }`);
  return `export default [${entries.join(", ")}];`;
}

/** Makes two lazy modules of each cart in `root`, so that the first frame does not wait for replays and their shots. */
export function shippedCarts(root: string): Plugin {
  return {
    name: "shipped-carts",
    resolveId: (id) => (id.startsWith(LIST) ? `\0${id}` : undefined),
    load(id): string | undefined {
      if (!id.startsWith(`\0${LIST}`)) return undefined;
      const [, name] = id.split("/");
      if (!name) return listCarts(root);
      return partModule(join(root, name), id.endsWith("-replays") ? "replays" : "game");
    },
  };
}
