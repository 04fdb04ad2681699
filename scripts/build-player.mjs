// Builds dist/player.html: the player's script and style inside its page, under a policy that allows just those.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { build, runnerImport } from "vite";
import { withoutDocs } from "./without-docs.mjs";

async function bundle(input, options = {}) {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      target: "es2023",
      modulePreload: false,
      cssCodeSplit: false,
      license: { fileName: "licences.json" },
      rolldownOptions: {
        input,
        transform: { define: { "import.meta": "{}" } },
        output: { format: "iife", topLevelVar: false },
      },
    },
    ...options,
  });
  const sourceOf = (ending) => output.find(({ fileName }) => fileName.endsWith(ending))?.source;
  return { code: output[0].code, style: sourceOf(".css"), libraries: JSON.parse(sourceOf(".json")) };
}

function hashOf(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function notice(libraries) {
  const [, font] = /```text\n(.*?)```/s.exec(readFileSync("THIRD-PARTY.md", "utf8"));
  const outside = libraries.filter(({ name }) => !name.startsWith("@amberdeck/"));
  const names = new Set(outside.map(({ name, identifier }) => `${name.split("/")[0]} (${identifier})`));
  return `Made with Amberdeck (MIT), with ${[...names].join(", ")}.\n\nThe deck's glyphs:\n\n${font.replace(/^-+\n/gm, "")}`;
}

export async function player() {
  const worklet = await bundle("packages/runtime/src/browser/audio-worklet/index.ts");
  const workletUrl = `data:text/javascript;base64,${Buffer.from(worklet.code).toString("base64")}`;
  const { code, style, libraries } = await bundle("apps/player/src/main.ts", {
    plugins: [withoutDocs],
    define: { WORKLET_URL: JSON.stringify(workletUrl) },
  });
  const { code: unpack } = await bundle("apps/player/src/unpack.ts");
  const { module: base85 } = await runnerImport("./packages/exporter/src/base85.ts");
  const packed = base85.toBase85(deflateRawSync(code, { level: 9 }));
  // 'strict-dynamic' lets the player start its audio worklet.
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(unpack)} ${hashOf(code)} 'strict-dynamic'`,
    `style-src ${hashOf(style)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`,
    style: `<style>${style}</style>`,
    script: `<script type="application/octet-stream" id="amberdeck-player">${packed}</script>\n<script>${unpack}</script>`,
    notice: `<!--\n${notice(libraries)}-->`,
  };
  const page = readFileSync("apps/player/page.html", "utf8");
  writeFileSync(
    "dist/player.html",
    page.replace(/<!--(\w+)-->/g, (slot, name) => parts[name] ?? slot),
  );
}
