// What leaves Amberdeck: pages that share a host, a folder, and what Share refuses.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { unpackZip } from "../packages/emulator/src/cart/archive.ts";
import { report } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const counter = (outcome: string, step: number) => `
(defoutcome ${outcome} (commit (o) (add-credits 1) (save-value 'count (+ ${step} (saved-value 'count 0)))))
(defsurface door mode (transition none) (outcome ${outcome}) (command EVAL "IN" (resolve)))
(defn cart-init () (print (saved-value 'count 0)) (push-surface 'door))`;

test("games of one name keep their saves apart on one host, and through new exports", async ({ page }, info) => {
  const pages = new Map<string, string>();
  await page.route("http://host.localhost/*", (route) =>
    route.fulfill({ path: pages.get(new URL(route.request().url()).pathname) }),
  );
  const env = { ...process.env, XDG_DATA_HOME: info.outputPath("data") };
  /** Exports a game from a folder, plays it once at an address, and gives the count that it started with. */
  const play = async (folder: string, address: string, source: string) => {
    const [cart, out] = [info.outputPath(folder, "game.lsp"), info.outputPath(`${pages.size}.html`)];
    mkdirSync(info.outputPath(folder), { recursive: true });
    writeFileSync(cart, source);
    execFileSync(process.execPath, ["dist/amberdeck.js", "export", cart, "-o", out], { env });
    pages.set(address, out);
    await page.goto(`http://host.localhost${address}?paused`);
    await page.evaluate(() => Promise.all([window.amberdeck.key("EVAL"), window.amberdeck.step(2)]));
    return (await report(page)).log[0];
  };

  // The deck as a page of version 1 leaves it: a game called "game", whose outcome is visit, has counted 1 and earned 1.
  pages.set("/blank", "apps/ide/public/icon.svg");
  await page.goto("http://host.localhost/blank");
  await page.evaluate(
    (deck) =>
      new Promise((resolve) => {
        const request = indexedDB.open("amberdeck-player", 1);
        request.onupgradeneeded = () => request.result.createObjectStore("deck").put(deck, "state");
        request.onsuccess = resolve;
      }),
    readFileSync("e2e/fixtures/player-deck-1.json", "utf8"),
  );

  expect(await play("stranger", "/s", counter("lap", 1000))).toBe("0");
  expect(await play("ann", "/a", counter("visit", 10))).toBe("1");
  expect(await play("ann", "/a-2", counter("visit", 20))).toBe("11");
  expect(await play("ann-laptop", "/a-2", counter("visit", 30))).toBe("31");
  expect(await play("another", "/t", counter("lap", 5))).toBe("0");
  expect(await play("stranger", "/s", counter("lap", 1000))).toBe("1000");
  expect((await report(page)).deck.credits).toBe(7);
});

test("dev serves a used cart live and editable, and a folder or a link takes it along", async ({ ide, page }) => {
  // A test cannot work the system's folder picker, so it picks the browser's private file system.
  await page.addInitScript(() => {
    window.showDirectoryPicker = () => navigator.storage.getDirectory();
  });
  const manifest = '[cart]\nname = "sample"\nincludes = ["../common"]\n';
  await ide.open({
    files: {
      "cart.toml": manifest,
      "src/main.lsp": "(print (greeting))",
      "docs/é.html": "<p>",
      "../common/cart.toml": '[cart]\nname = "common"',
      "../common/src/main.lsp": '(defn greeting () "first")',
    },
    query: "paused",
  });
  await expect.poll(async () => (await report(page)).log).toEqual(["first"]);
  const edited = '(defn greeting () "first") (print "second")';
  ide.writeOnDisk("../common/src/main.lsp", edited);
  await expect.poll(async () => (await report(page)).log).toContain("second");

  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link.split("#")[0]).toBe(new URL("/", ide.url).href);
  for (const folder of ["sample", "sample-2"]) {
    await page.getByRole("button", { name: "Folder" }).click();
    await expect(ide.notices).toContainText(`/${folder}.`);
  }
  const exported = await page.evaluate(async () => {
    const walk = async (folder, prefix) => {
      const found = [];
      for await (const [name, entry] of folder) {
        if (entry.kind === "file") found.push([prefix + name, await (await entry.getFile()).text()]);
        else found.push(...(await walk(entry, `${prefix}${name}/`)));
      }
      return found;
    };
    return Object.fromEntries(
      await walk(await (await navigator.storage.getDirectory()).getDirectoryHandle("sample"), ""),
    );
  });
  expect(exported).toEqual({
    "cart.toml": manifest.replace("../", "carts/"),
    "src/main.lsp": "(print (greeting))",
    "docs/é.html": "<p>",
    "carts/common/cart.toml": '[cart]\nname = "common"',
    "carts/common/src/main.lsp": edited,
  });
  await page.goto(link);
  await expect.poll(async () => (await report(page)).log).toEqual(["second", "first"]);
});

test("a link holds the whole run after a rewind or from a replay, and no page is made of a cart that does not start", async ({
  ide,
  page,
}) => {
  await ide.open({ files: { "src/main.lsp": counter("visit", 1) }, query: "paused" });
  await page.evaluate(() => window.amberdeck.step(3));
  await page.evaluate(() => Promise.all([window.amberdeck.key("EVAL"), window.amberdeck.step(3)]));
  await ide.command("Previous mark");
  await expect.poll(async () => (await report(page)).tick).toBeLessThan(6);
  const sharedRun = async () => {
    await page.getByRole("button", { name: "Share" }).click();
    const field = page.getByRole("textbox", { name: "Link" });
    const plain = await field.inputValue();
    await page.getByRole("checkbox", { name: "Include this run" }).check();
    await expect(field).not.toHaveValue(plain);
    const zip = Buffer.from((await field.inputValue()).split(".").at(-1), "base64url");
    await page.keyboard.press("Escape");
    return Buffer.from((await unpackZip(zip)).get("replays/shared.replay")).toString();
  };
  expect(await sharedRun()).toMatch(/\(at 4 .*EVAL.*\(at 6/s);
  await ide.drop({ name: "late.replay", content: "(replay 1) (at 300 (tap EVAL)) (at 310)" });
  await expect(page.getByText("late.replay").first()).toBeVisible();
  expect(await sharedRun()).toMatch(/\(at 300 .*EVAL.*\(at 310/s);

  await ide.setSource("(car 1)");
  await ide.command("Export as one HTML file");
  await expect(ide.notices).toContainText("The cart does not start, so no page was made. src/main.lsp:1:");
});
