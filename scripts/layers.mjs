// Enforces the architecture's rules, then plants a violation of each kind to show that the checks can fail.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const MACHINE = /^packages\/(?!cli\/)[^/]+\/(?!src\/browser\/)/;
const NOT_PRODUCT = /\.test\.tsx?$|\/(testing|fixtures)\//;

const WORD_RULES = [
  {
    name: "machine-is-deterministic",
    files: MACHINE,
    words:
      /\b(Date|performance|setTimeout|setInterval)[.(]|\bMath\.(random|a?(sin|cos|tan)h?|atan2|pow|exp|log\w*|hypot|cbrt)\(/,
  },
  { name: "engine-knows-no-game", files: /./, words: /\bICE\b|\b[dD]rone|\bHUNTER\b|\btiers\b/ },
];

const PLANTS = [
  ["runtime-is-lowest", "packages/runtime/src/run", 'import "../../../emulator/src/cart/index.ts";'],
  ["cart-lisp-is-below-emulator", "packages/cart-lisp/src", 'import "../../emulator/src/cart/index.ts";'],
  ["language-knows-no-deck", "packages/cart-lisp/src/language", 'import "@amberdeck/runtime/state";'],
  ["machine-uses-no-node", "packages/emulator/src", 'import "node:fs";'],
  ["machine-uses-no-browser", "packages/emulator/src/cart", 'import "@amberdeck/runtime/browser";'],
  ["frame-never-reads-overlay", "packages/runtime/src/display", 'import "./index.ts";'],
  ["machine-is-deterministic", "packages/runtime/src/kit", "export const roll = Math.random();"],
  ["engine-knows-no-game", "packages/runtime/src/state", "export const droneHull = 3;"],
  ["no-circle-of-folders", "packages/runtime/src/pace", 'import "../display/chrome.ts";'],
].map(([rule, folder, code]) => ({ rule, code, file: `${folder}/planted.ts` }));

function sourceFiles() {
  const packages = ["apps", "packages"].flatMap((top) => readdirSync(top).map((name) => join(top, name, "src")));
  return packages
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((file) => join(folder, file).replaceAll(sep, "/")),
    )
    .filter((file) => /\.tsx?$/.test(file) && !NOT_PRODUCT.test(file));
}

/** The top folder of a package that a file is in. Each of the IDE's features and each command counts as one. */
function folderOf(file) {
  return /^(?:apps|packages)\/[^/]+\/src\/(?:(?:features|commands)\/)?[^/]+(?=\/)/.exec(file)?.[0];
}

/** The imports that lead from one folder into another from which the first can be reached again. */
function circles(modules) {
  const imports = modules
    .flatMap(({ source, dependencies }) => dependencies.map(({ resolved }) => ({ from: source, what: resolved })))
    .map((each) => ({ ...each, inner: folderOf(each.from), outer: folderOf(each.what) }))
    .filter(({ inner, outer }) => inner && outer && inner !== outer);
  const leadsTo = (start, goal) => {
    const reached = new Set([start]);
    for (const folder of reached) for (const { inner, outer } of imports) if (inner === folder) reached.add(outer);
    return reached.has(goal);
  };
  return imports
    .filter(({ inner, outer }) => leadsTo(outer, inner))
    .map(({ from, what }) => ({ rule: "no-circle-of-folders", from, what }));
}

/** @returns {{ rule: string, from: string, what: string }[]} */
function violations(files) {
  const cruiser = "node_modules/dependency-cruiser/bin/dependency-cruise.mjs";
  const run = spawnSync(process.execPath, [cruiser, "--output-type", "json", ...files], { maxBuffer: 1 << 28 });
  if (run.stdout.length === 0) throw new Error(run.stderr.toString());
  const { summary, modules } = JSON.parse(run.stdout);
  const imports = summary.violations.map(({ rule, from, to }) => ({
    rule: rule.name,
    from,
    what: to,
  }));
  const words = files.flatMap((from) =>
    WORD_RULES.filter((rule) => rule.files.test(from)).flatMap((rule) => {
      const found = rule.words.exec(readFileSync(from, "utf8"));
      return found ? [{ rule: rule.name, from, what: found[0] }] : [];
    }),
  );
  return [...imports, ...circles(modules), ...words];
}

function missedPlants() {
  try {
    for (const { file, code } of PLANTS) writeFileSync(file, code);
    const caught = violations(PLANTS.map(({ file }) => file));
    return PLANTS.filter(({ rule, file }) => !caught.some((found) => found.rule === rule && found.from === file));
  } finally {
    for (const { file } of PLANTS) rmSync(file, { force: true });
  }
}

const files = sourceFiles();
const found = violations(files);
const missed = missedPlants();
for (const { rule, from, what } of found) console.error(`${from}: breaks ${rule}: ${what}`);
for (const { rule } of missed) console.error(`a planted violation of ${rule} was not caught`);
console.log(
  `${files.length} files, ${found.length} violations; ${PLANTS.length - missed.length} of ${PLANTS.length} planted ones caught`,
);
process.exitCode = found.length + missed.length > 0 ? 1 : 0;
