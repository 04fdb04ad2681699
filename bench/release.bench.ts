// The machine against release 0.1, both on that release's `icebreaker`. It needs git, and installs the release once.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { PROGRAMS } from "./language/programs.ts";

const RELEASE = "abecd22";
const OLD = resolve(".cache/release");
const CART = join(OLD, "public/carts/icebreaker");
const SCRATCH = resolve(".cache/release-bench");
const ROUNDS = 3;
/** Pairs to add, to make the heap about ten times that of the loaded cart. */
const TEN_HEAPS = 315_000;

if (!existsSync(join(OLD, "dist/amberdeck.js"))) {
  mkdirSync(OLD, { recursive: true });
  execSync(`git archive ${RELEASE} | tar -x -C "${OLD}"`);
  execSync("npm run setup && node scripts/build.mjs cli", { cwd: OLD, stdio: "ignore" });
}
mkdirSync(SCRATCH, { recursive: true });

function scratch(name: string, text: string): string {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

const PRINT_TIME = scratch(
  "time.cjs",
  'process.on("exit", () => require("fs").writeSync(1, "\\n" + (process.cpuUsage().user + process.cpuUsage().system) / 1e6));',
);

/** The processor time of one whole command, which other work on the computer disturbs less than it does the clock. */
function seconds(root: string, ...words: string[]): number {
  const printed = execFileSync(process.execPath, ["-r", PRINT_TIME, join(root, "dist/amberdeck.js"), ...words], {
    encoding: "utf8",
  });
  return Number(printed.slice(printed.lastIndexOf("\n")));
}

/** Each figure's best, with the figures taken by turns. */
function bestOf(...figures: (() => number)[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => figures.map((figure) => figure()));
  return figures.map((_, i) => Math.min(...rounds.map((round) => round[i])));
}

function row(what: string, [before, now]: readonly number[], unit: string): void {
  console.log(
    `| ${what} | ${before.toPrecision(3)} ${unit} | ${now.toPrecision(3)} ${unit} | ${(before / now).toFixed(2)} |`,
  );
}

/** Bundles a script of bench/release with one version's emulator. It prints a figure for the words that it is given. */
async function bundled(root: string, name: string, file: string): Promise<(...words: string[]) => number> {
  const alias = [{ find: /^@amberdeck\/emulator\/(.*)/, replacement: join(root, "packages/emulator/src/$1/index.ts") }];
  const outDir = join(SCRATCH, name);
  const output = { topLevelVar: false };
  await build({
    configFile: false,
    logLevel: "error",
    publicDir: false,
    resolve: { alias },
    ssr: { noExternal: true },
    build: { ssr: `bench/release/${file}.ts`, outDir, target: "node20", rolldownOptions: { output } },
  });
  const script = join(outDir, `${file}.js`);
  return (...words) => Number(execFileSync(process.execPath, [script, ...words], { encoding: "utf8" }));
}

const bothVersions = (file: string): Promise<((...words: string[]) => number)[]> =>
  Promise.all([bundled(OLD, "old", file), bundled(resolve("."), "new", file)]);

const ROOTS = [OLD, "."];
const only = process.env.ONLY;
console.log("| Work | Release 0.1 | Now | Times as fast |\n|---|---|---|---|");

if (!only || only === "back") {
  const versions = await bothVersions("going-back");
  for (const [what, ballast] of [
    ["Save, make a move on the board, go back", 0],
    ["The same, with ten times the heap", TEN_HEAPS],
  ] as const) {
    row(
      what,
      versions.map((time) => time(CART, `${ballast}`)),
      "µs",
    );
  }
}

if (!only || only === "drawing") {
  const versions = await bothVersions("drawing");
  for (const call of [
    "(draw-sprite 'bug x y)",
    "(draw-sprite 'bug x y 'frame 1 'scale 2 'align 'center)",
    '(draw-text "SCORE" x y)',
  ]) {
    for (const painting of ["painted", "unpainted"]) {
      row(
        `2,000 of \`${call}\`, ${painting}`,
        versions.map((time) => time(call, painting)),
        "ms",
      );
    }
  }
}

if (!only || only === "playtest") {
  const play = (root: string, games: number) => (): number =>
    seconds(root, "playtest", CART, ...`--surface ice-board --bot careful --jobs 1 --json --games ${games}`.split(" "));
  const [oldFew, oldMany, few, many] = bestOf(...ROOTS.flatMap((root) => [play(root, 500), play(root, 3500)]));
  row("A playtest's game, once warm", [(oldMany - oldFew) / 3, (many - few) / 3], "ms");
}

if (!only || only === "until") {
  const cart = scratch(
    "heap.lsp",
    "(let data (range 0 400000)) (let n 0) (defsurface s experience (on-tick () (set n (+ n 1)))) (push-surface 's)",
  );
  const replay = (name: string, line: string) => (root: string) => (): number =>
    seconds(root, "run", cart, "--replay", scratch(name, `(replay 1)\n${line}\n`));
  const [until, at] = [replay("until.replay", "(until (= n 200) 999)"), replay("at.replay", "(at 200)")];
  const [oldUntil, newUntil, newAt] = bestOf(until(OLD), until("."), at("."));
  row("`until` over 200 ticks, on 6 MB of live data", [oldUntil, newUntil], "s");
  console.log(`| The same with \`at\` | | ${newAt.toPrecision(3)} s | |`);
}

if (!only || only === "lisp") {
  const run = (root: string, file: string) => (): number => seconds(root, "lisp", file);
  const startUp = bestOf(...ROOTS.map((root) => run(root, scratch("empty.lsp", "nil"))));
  for (const { name } of PROGRAMS) {
    const times = bestOf(...ROOTS.map((root) => run(root, `bench/language/programs/${name}.lsp`)));
    row(
      `\`amberdeck lisp ${name}.lsp\`, start-up left out`,
      times.map((time, i) => time - startUp[i]),
      "s",
    );
  }
}
