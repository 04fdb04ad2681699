// Builds dist/: every part, or those that are named, as in `node scripts/build.mjs cli`.
// With AMBERDECK_DEBUG=1 the command is not minified, so that its stacks and profiles can be read.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { player } from "./build-player.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** A module in a `*.thread.ts` file is an entry of its own, dist/NAME.thread.js, for a worker thread to start from. */
function threadEntries() {
  const files = readdirSync("packages/cli/src", { recursive: true, encoding: "utf8" });
  const threads = files.filter((file) => file.endsWith(".thread.ts"));
  return Object.fromEntries(threads.map((file) => [file.replace(/^.*[\\/]|\.ts$/g, ""), `packages/cli/src/${file}`]));
}

/** What runs in every tick. It is kept in one chunk, since V8 does not fold a constant that comes from another. */
function isOfTheMachine(id) {
  return /\/packages\/(runtime|cart-lisp\/src\/(language|verbs)|emulator\/src\/session)\//.test(
    id.replaceAll("\\", "/"),
  );
}

/** The limits that the options are declared with. In the machine's chunk, they would make `--help` load all of it. */
function isOfTheOptions(id) {
  return /\/emulator\/src\/(session\/bot-names|replay\/replay)\.ts$/.test(id.replaceAll("\\", "/"));
}

/** The licences of the libraries in the bundle. Most share their text, which is given once. */
function writeLicences() {
  const byText = new Map();
  for (const { name, identifier, text = identifier } of JSON.parse(readFileSync("dist/licences.json", "utf8"))) {
    if (!name.startsWith("@amberdeck/")) byText.set(text, [...(byText.get(text) ?? []), name]);
  }
  writeFileSync(
    "dist/LICENCES.txt",
    [...byText].map(([text, names]) => `# ${names.join(", ")}\n\n${text}\n\n`).join(""),
  );
  rmSync("dist/licences.json");
}

async function cli() {
  for (const file of readdirSync("dist")) if (file.endsWith(".js")) rmSync(`dist/${file}`);
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true, external: ["@playwright/test"] },
    build: {
      ssr: true,
      target: "node20",
      emptyOutDir: false,
      minify: !process.env.AMBERDECK_DEBUG,
      license: { fileName: "licences.json" },
      rolldownOptions: {
        input: {
          amberdeck: "packages/cli/src/main.ts",
          playwright: "packages/cli/src/playwright/index.ts",
          ...threadEntries(),
        },
        output: {
          // Node starts CommonJS a sixth sooner than modules, which `amberdeck run` needs to meet its target.
          format: "cjs",
          dynamicImportInCjs: false,
          comments: false,
          entryFileNames: "[name].js",
          chunkFileNames: "[name]-[hash].js",
          // V8 folds a `const`, and not the `var` that Vite would make of it.
          topLevelVar: false,
          codeSplitting: {
            groups: [
              { name: "limits", test: isOfTheOptions },
              { name: "machine", test: isOfTheMachine },
            ],
          },
          // A glob's imports are put above a source's first line, so the source cannot hold this.
          banner: ({ name }) => (name === "amberdeck" ? "#!/usr/bin/env node" : ""),
        },
      },
    },
  });
  writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
  writeLicences();
  cpSync("packages/cli/src/playwright/api.ts", "dist/playwright.d.ts");
  rmSync("dist/carts", { recursive: true, force: true });
  cpSync("public/carts", "dist/carts", { recursive: true });
}

async function ide() {
  if (!existsSync("dist/player.html")) await player();
  await build({ configFile: "apps/ide/vite.config.ts", logLevel: "warn" });
}

const PARTS = { cli, player, ide };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`No part is called ${unknown}. There are: ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
mkdirSync("dist", { recursive: true });
for (const [name, part] of Object.entries(PARTS)) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
