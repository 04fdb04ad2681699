// How long `amberdeck run` takes on a one-line cart, against Node doing nothing. The target is under 4 times.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";

const ROUNDS = 21;
const CART = ".cache/startup/hello.lsp";
const COMMANDS = {
  "node -e 0": ["-e", "0"],
  "amberdeck --version": ["dist/amberdeck.js", "--version"],
  "amberdeck run hello.lsp": ["dist/amberdeck.js", "run", CART],
};

/** With no environment: a setting such as NODE_EXTRA_CA_CERTS slows every start, and flatters the ratio. */
function milliseconds(words: string[]): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, { env: {} });
  if (status !== 0) throw new Error(`node ${words.join(" ")} failed: ${stderr}`);
  return performance.now() - start;
}

mkdirSync(".cache/startup", { recursive: true });
writeFileSync(CART, '(cell-print 0 1 1 0 "HELLO")\n');

// The commands take turns, so that a change in the machine's load falls on all of them.
const rounds = Array.from({ length: ROUNDS }, () => Object.values(COMMANDS).map(milliseconds));
const best = (command: number): number => Math.min(...rounds.map((round) => round[command]));

console.log(`| Command | Best of ${ROUNDS}, ms | Times node -e 0 |\n|---|---|---|`);
for (const [i, name] of Object.keys(COMMANDS).entries()) {
  console.log(`| ${name} | ${best(i).toFixed(1)} | ${(best(i) / best(0)).toFixed(2)} |`);
}
