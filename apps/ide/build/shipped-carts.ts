import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import type { Plugin } from "vite";

const LIST = "virtual:shipped-carts";
/** A fixed date keeps a chunk's hash the same from build to build. */
const ZIP_DATE = new Date(2000, 0, 1);

type Part = "game" | "replays";

function zipPart(folder: string, part: Part): string {
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(join(folder, path)).isFile() && !/\.(actual|expected|diff)\.png$/.test(path))
    .filter((path) => path.startsWith("replays/") === (part === "replays"))
    .sort()
    .map((path) => [path, readFileSync(join(folder, path))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 9, mtime: ZIP_DATE })).toString("base64");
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
      return `export default "${zipPart(join(root, name), id.endsWith("-replays") ? "replays" : "game")}";`;
    },
  };
}
