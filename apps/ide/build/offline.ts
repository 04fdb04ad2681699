import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/**
 * Some hosts serve /site/ at /site too, from where neither the page's relative paths nor its cache would be found. If
 * the host itself redirected there, asking again would go round for ever, so then the address is only rewritten.
 */
const ADD_LAST_SLASH = String.raw`if (!/\/(index)?$|\.html$/.test(location.pathname)) {
  const whole = location.origin + location.pathname + "/" + location.search + location.hash;
  if (performance.getEntriesByType("navigation")[0].redirectCount > 0) history.replaceState(history.state, "", whole);
  else location.replace(whole);
}`;

/** Adds the player's page to the built site, if it has been built, and then a service worker that lists every file. */
export function offline(player: string): Plugin {
  return {
    name: "offline",
    apply: "build",
    transformIndexHtml: () => [{ tag: "script", children: ADD_LAST_SLASH, injectTo: "head-prepend" }],
    writeBundle({ dir = "" }): void {
      if (existsSync(player)) copyFileSync(player, join(dir, "player.html"));
      const paths = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((path) => statSync(join(dir, path)).isFile())
        .sort();
      const hash = createHash("sha256");
      for (const path of paths) hash.update(path).update(readFileSync(join(dir, path)));
      const files = paths.map((path) => path.replaceAll("\\", "/"));
      const site = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
      const worker = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
      writeFileSync(join(dir, "service-worker.js"), `const SITE = ${site};\n${worker}`);
    },
  };
}
