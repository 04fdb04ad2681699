// Installs Amberdeck as a user would, in empty folders outside the checkout, and uses it there.
// `node scripts/install-check.mjs [tarball] [git]`: the tarball is of dist/ as built, the git URL of the last commit.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findChromium } from "./chromium.mjs";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "amberdeck-install-"));

/** Runs shell lines, and gives what they print. A failure throws with all their output. */
function shell(lines, cwd, variables = {}) {
  const env = { ...process.env, CHROMIUM: findChromium(), npm_config_audit: "false", ...variables };
  return execFileSync("sh", ["-ec", lines], { cwd, env, encoding: "utf8", stdio: "pipe" });
}

/** Each block of the manual's recipe is a file if the line before names one, and otherwise lines to run. */
function followRecipe(project, source) {
  const sections = readFileSync(join(ROOT, "docs/testing.md"), "utf8").split(/^## /m);
  const recipe = sections.find((section) => section.startsWith("A CI recipe")) ?? "";
  const blocks = [...recipe.matchAll(/(?:^`([^`\n]+)`:\n\n)?^```\w+\n(.*?)^```/gms)];
  assert(blocks.length > 0, "docs/testing.md has no recipe");
  for (const [, file, text] of blocks) {
    if (file) {
      mkdirSync(dirname(join(project, file)), { recursive: true });
      writeFileSync(join(project, file), text);
    } else shell(text, project, { AMBERDECK: source });
  }
  assert.match(readFileSync(join(project, "junit.xml"), "utf8"), /tests="[1-9]\d*" failures="0"/);
}

function checkTypes(project) {
  const lines = [
    'import { expect, test } from "amberdeck/playwright";',
    'test("typed", async ({ deck }) => {',
    '  await expect(deck).toMatchFrame("a");',
    "  // @ts-expect-error The deck has no such key.",
    '  await deck.tap("EVIL");',
    "});",
  ];
  writeFileSync(join(project, "typed.mts"), lines.join("\n"));
  shell(
    `"${join(ROOT, "node_modules/.bin/tsc")}" --noEmit --strict --skipLibCheck --module nodenext typed.mts`,
    project,
  );
}

async function checkDev(project) {
  const bin = join(project, "node_modules/.bin/amberdeck");
  const server = spawn(bin, ["dev", "carts/game", "--port", "0"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), "line"), once(server, "exit")]);
    const [url] = /http:\S+/.exec(line);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(new URL(script, url))).status, 200);
  } finally {
    server.kill();
  }
}

function checkCommands(project) {
  const amberdeck = (words) => shell(`npx amberdeck ${words}`, project);
  assert.equal(JSON.parse(amberdeck("playtest carts/game --games 8 --jobs 2 --json")).runs[0].games, 8);
  amberdeck("export carts/game -o game.html");
  assert.equal(amberdeck("run game.html --json"), amberdeck("run carts/game --json"));
}

const SOURCES = {
  tarball: () => join(scratch, shell(`npm pack --ignore-scripts --pack-destination "${scratch}"`, ROOT).trim()),
  git: () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${shell("git rev-parse HEAD", ROOT).trim()}`,
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
    const project = join(scratch, `from-${name}`);
    mkdirSync(project);
    followRecipe(project, SOURCES[name]());
    checkTypes(project);
    checkCommands(project);
    await checkDev(project);
    console.log(`Installed from the ${name} source: the recipe, the types, playtest, export and dev work.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
