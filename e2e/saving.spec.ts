import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, startDev, test } from "./support/index.ts";
import { LabPage } from "./support/lab.ts";
import { storedKeys } from "./support/storage.ts";

const opening = { cart: "mode", query: "paused" };
const STORED = JSON.parse(readFileSync(new URL("fixtures/projects-1.json", import.meta.url), "utf8"));

/** Fills the browser's storage from the fixture, as a database of that version. */
async function seed(page: Page, url: string, version: number) {
  await page.goto(`${url}icon.svg`);
  const files = STORED.files.map((file) => ({ ...file, digest: createHash("sha256").update(file.text).digest("hex") }));
  await page.evaluate(
    (stored) =>
      new Promise((resolve) => {
        Object.assign(localStorage, stored.localStorage);
        const request = indexedDB.open("amberdeck-projects", stored.version);
        request.onupgradeneeded = () => {
          const make = (name, options = {}) => request.result.createObjectStore(name, options);
          const [projects, files] = [
            make("projects", { keyPath: "id" }),
            make("files", { keyPath: ["project", "path"] }),
          ];
          const [versions, contents] = [make("versions", { keyPath: "id", autoIncrement: true }), make("versionBytes")];
          versions.createIndex("project", "project");
          const baselines = make("baselines");
          for (const [id, baseline] of Object.entries(stored.baselines)) baselines.put(baseline, id);
          for (const project of stored.projects) projects.put(project);
          for (const { text, ...file } of stored.files) files.put({ ...file, bytes: new TextEncoder().encode(text) });
          for (const { text, ...version } of stored.versions) {
            versions.put(version);
            contents.put(new TextEncoder().encode(text), version.id);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    { ...STORED, files, version },
  );
}

async function storedPaths(page: Page) {
  return (await storedKeys(page, "files")).map((key) => key[1]);
}

test("opening a cart writes nothing, and the keystroke just before the tab closes is there on return", async ({
  ide,
  page,
}) => {
  await ide.open(opening);
  await ide.focusEditor();
  expect(await storedPaths(page)).toEqual([]);
  // The save starts and never ends, as when the tab is closed in the middle of it.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      const stall = () => this.count().addEventListener("success", stall);
      stall();
      return put.apply(this, given);
    };
  });
  await page.keyboard.type(";; last words");
  await page.close();
  const again = await ide.newTab();
  await expect(again.source).toContainText(";; last words");
  await again.saved();
});

test("a second tab follows the first, and when both write at once both texts are kept", async ({ ide, page }) => {
  await ide.open(opening);
  const other = await ide.newTab();
  await ide.setSource(";; seen by both");
  await expect(other.source).toHaveText(";; seen by both");

  await page.evaluate(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
  await ide.setSource(";; first tab");
  await ide.saved();
  await other.setSource(";; second tab");
  await expect(other.source).toHaveText(";; first tab");
  await other.notices.getByRole("button", { name: "Open yours" }).click();
  await expect(other.source).toHaveText(";; second tab");
  await expect(ide.files).toContainText("main.conflict.lsp");
});

test("full storage is shown, offers a download and mends itself; evicted storage is written again whole", async ({
  ide,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-persist", true);
  });
  const browser = await context.newCDPSession(page);
  const { origin } = new URL(ide.url);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await ide.open(opening);
  await ide.showNotice("Deck state could not be saved: This browser's storage is full.");
  await ide.setSource(";; precious");
  await ide.showNotice("mode is not saved. This browser's storage is full.");
  const zip = await ide.downloaded(() => ide.notices.getByRole("button", { name: "Download a zip" }).click());
  expect(zip.content.includes("src/main.lsp")).toBe(true);
  await ide.drop({ name: "never-stored.lsp", content: ";; born in a full browser" });
  await ide.showNotice("never-stored is not saved");
  page.on("dialog", (question) => question.accept());
  await page.reload();
  await expect(ide.source).toHaveText(";; born in a full browser");
  await browser.send("Storage.overrideQuotaForOrigin", { origin });
  await ide.saved();
  await ide.command("Open mode");
  await expect(ide.source).toHaveText(";; precious");
  await ide.saved();
  await expect(page.locator("body")).toHaveAttribute("data-persist");

  await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await ide.setSource(";; after eviction");
  await ide.saved();
  expect(await storedPaths(page)).toEqual(expect.arrayContaining(["cart.toml", "src/main.lsp"]));
  await page.reload();
  await expect(ide.source).toHaveText(";; after eviction");
});

test("with storage denied the IDE works, says that it cannot save, exports all, and asks before closing", async ({
  ide,
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await ide.open(opening);
  await ide.setSource(";; precious");
  const status = page.getByRole("contentinfo");
  await expect(status).toContainText("Not saved");
  const zip = await ide.downloaded(() => status.getByRole("button", { name: "Export all projects" }).click());
  expect(zip.content.includes("mode/src/main.lsp")).toBe(true);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("projects, history and layout stored in the first format open", async ({ ide, page }) => {
  await seed(page, ide.url, STORED.version);
  await ide.open({ query: "paused" });
  await expect(ide.source).toHaveText('(print "kept λ")');
  await page.getByRole("tabpanel", { name: "History" }).getByRole("button", { name: "Restore" }).click();
  await expect(ide.source).toHaveText(";; gone");
});

test("a stored baseline is compared with, and erasing its project leaves nothing of either", async ({ ide, page }) => {
  await seed(page, ide.url, STORED.version);
  await ide.open({ query: "paused" });
  const lab = new LabPage(page);
  await ide.view("Balance");
  await lab.button("Simulate 2 games").click();
  await expect(lab.results).toContainText("Since the baseline: nothing was changed.");

  await ide.command("All projects");
  await page.getByRole("button", { name: /^Delete/ }).click();
  await page.getByRole("button", { name: /^Erase/ }).click();
  await page.getByRole("dialog", { name: "Erase kept?" }).getByRole("button", { name: "Erase" }).click();
  for (const store of ["projects", "files", "versions", "versionBytes", "baselines", "kept"]) {
    await expect.poll(() => storedKeys(page, store), store).toEqual([]);
  }
});

test("projects stored by a newer version are refused and left as they are", async ({ ide, page }) => {
  await seed(page, ide.url, 999);
  await ide.open({ query: "paused" });
  await expect(ide.notices).toContainText("saved by a newer version of Amberdeck");
  await ide.setSource(";; not stored");
  await expect(page.getByRole("contentinfo")).toContainText("Not saved");
  expect(await storedPaths(page)).toEqual(["cart.toml", "src/main.lsp"]);
});

test("under dev, edits go both ways, and a file deleted on disk stays in the history", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": ";; start" }, query: "paused" });
  await ide.setSource(";; from the IDE");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(";; from the IDE");
  ide.writeOnDisk("src/main.lsp", ";; from disk");
  ide.writeOnDisk("notes/plan.md", "plan");
  await expect(ide.source).toHaveText(";; from disk");
  await expect(ide.files).toContainText("plan.md");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(";; from the IDE");
  rmSync(join(ide.folder, "notes"), { recursive: true });
  await expect(ide.files).not.toContainText("plan.md");
  await expect(await ide.panel("History")).toContainText("notes/plan.md");
});

test("dev opens a copy of a lone source, keeps edits to it, and leaves the file alone", async ({ ide, page }) => {
  ide.writeOnDisk("solo.lsp", ";; on disk");
  ide.server = await startDev(join(ide.folder, "solo.lsp"));
  ide.url = ide.server.url;
  await ide.open({ query: "paused" });
  await expect(ide.source).toHaveText(";; on disk");
  await ide.setSource(";; in the browser");
  await ide.saved();
  await page.reload();
  await expect(ide.source).toHaveText(";; in the browser");
  expect(ide.onDisk("solo.lsp")).toBe(";; on disk");
});

test("two tabs and the disk, all edited while dev is stopped, keep all three texts when it is back", async ({
  ide,
}) => {
  await ide.open({ files: { "src/main.lsp": ";; start" }, query: "paused" });
  const other = await ide.newTab();
  // The first key also fetches the sound's code, which needs the server.
  for (const [round, tab] of [ide, other].entries()) {
    await tab.setSource(`;; round ${round}`);
    for (const follower of [ide, other]) await expect(follower.source).toHaveText(`;; round ${round}`);
  }
  await ide.server?.stop();
  await ide.setSource(";; first tab");
  await other.setSource(";; second tab");
  ide.writeOnDisk("src/main.lsp", ";; disk");
  await expect(ide.notices).toContainText("amberdeck dev does not answer");
  ide.server = await startDev(ide.folder, new URL(ide.url).port);
  for (const tab of [ide, other]) await tab.saved();
  await expect(async () => {
    const copies = readdirSync(join(ide.folder, "src")).map((name) => ide.onDisk(`src/${name}`));
    expect(copies.sort()).toEqual([";; disk", ";; first tab", ";; second tab"]);
  }).toPass();
  expect(ide.onDisk("src/main.lsp")).toBe(";; disk");
});
