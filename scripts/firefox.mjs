// Plays every replay of every shipped cart in Firefox, Chromium and Node, and compares their reports and shots.
// Playwright cannot drive a stock Firefox, so each browser is only given a loopback page that reports back.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { CHROMIUM_FLAGS, findChromium } from "./chromium.mjs";

const PATIENCE_MS = 600_000;
const BROWSERS = {
  firefox: (profile) => [process.env.FIREFOX ?? "firefox-esr", "--headless", "--no-remote", "--profile", profile],
  chromium: (profile) => [
    findChromium(),
    "--headless",
    "--no-sandbox",
    ...CHROMIUM_FLAGS,
    `--user-data-dir=${profile}`,
  ],
};

const amberdeck = (...words) => execFileSync(process.execPath, ["dist/amberdeck.js", ...words], { encoding: "utf8" });

/** Runs in the browser. */
async function playAll(runs) {
  const results = [];
  for (const { cart, file, bytes } of runs) {
    const frame = Object.assign(document.createElement("iframe"), { src: `/${cart}?paused` });
    document.body.replaceChildren(frame);
    while (!frame.contentWindow.amberdeck) await new Promise((resolve) => setTimeout(resolve, 20));
    const deck = frame.contentWindow.amberdeck;
    const { failures, shots } = await deck.play(file, frame.contentWindow.Uint8Array.from(bytes));
    const pictures = shots.map(({ name, png }) => ({ name, png: [...png] }));
    results.push({ failures, shots: pictures, report: await deck.report() });
  }
  return results;
}

async function resultsIn(command, pages) {
  const server = createServer((request, response) => {
    const page = pages.get(request.url.split("?")[0]);
    if (request.method === "POST") json(request).then((results) => server.emit("results", results));
    else response.writeHead(page ? 200 : 404, { "content-type": "text/html; charset=utf-8" }).end(page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = spawn(command[0], [...command.slice(1), `http://127.0.0.1:${server.address().port}/`], {
    stdio: "ignore",
  });
  const closed = once(browser, "close");
  try {
    const [results] = await Promise.race([
      once(server, "results", { signal: AbortSignal.timeout(PATIENCE_MS) }),
      closed.then(() => [`${command[0]} ended before it had played`]),
    ]);
    if (typeof results === "string") throw new Error(results);
    return results;
  } finally {
    server.close().closeAllConnections();
    browser.kill();
    await closed;
  }
}

const scratch = mkdtempSync(join(tmpdir(), "amberdeck-browsers-"));
try {
  const pages = new Map();
  const runs = readdirSync("public/carts").flatMap((cart) => {
    const folder = `public/carts/${cart}`;
    amberdeck("export", folder, "-o", join(scratch, `${cart}.html`));
    pages.set(`/${cart}`, readFileSync(join(scratch, `${cart}.html`)));
    const files = readdirSync(`${folder}/replays`).filter((file) => file.endsWith(".replay"));
    return files.map((file) => {
      const path = `${folder}/replays/${file}`;
      const report = JSON.parse(amberdeck("run", folder, "--replay", path, "--json"));
      return { cart, file, bytes: [...readFileSync(path)], report };
    });
  });
  const given = JSON.stringify(runs.map(({ cart, file, bytes }) => ({ cart, file, bytes })));
  const report = `(results) => fetch("/", { method: "POST", body: JSON.stringify(results) })`;
  pages.set("/", `<!doctype html><body><script>(${playAll})(${given}).catch(String).then(${report})</script>`);

  const firefox = await resultsIn(BROWSERS.firefox(mkdtempSync(join(scratch, "firefox"))), pages);
  const chromium = await resultsIn(BROWSERS.chromium(mkdtempSync(join(scratch, "chromium"))), pages);
  runs.forEach(({ cart, file, report }, i) => {
    const { failures, shots } = firefox[i];
    const same = isDeepStrictEqual(firefox[i], chromium[i]) && isDeepStrictEqual(firefox[i].report, report);
    const verdict = !same ? "DIFFERS" : failures.length > 0 ? "FAILS" : "same";
    console.log(`${verdict} ${cart}/${file}: frame ${report.frame} at tick ${report.tick}, ${shots.length} shots`);
    if (verdict !== "same") process.exitCode = 1;
  });
} finally {
  rmSync(scratch, { recursive: true, maxRetries: 5 });
}
