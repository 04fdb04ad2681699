// Takes the manual's pictures of the IDE, in docs/images. Run `npm run build` first, and look at them afterwards.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium, expect as impatient } from "@playwright/test";
import { tsImport } from "tsx/esm/api";
import { CHROMIUM_FLAGS, findChromium } from "./chromium.mjs";

const load = (path) => tsImport(path, import.meta.url);
const { TUTORIAL_CART } = await load("../docs/tutorial-cart.ts");
const { startDev } = await load("../e2e/support/dev-server.ts");

const PATIENCE_MS = 60_000;
const expect = impatient.configure({ timeout: PATIENCE_MS });
const server = await startDev();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.setDefaultTimeout(PATIENCE_MS);

const button = (name) => page.getByRole("button", { name, exact: true });
const display = page.getByLabel("Deck display", { exact: true });
const timeline = page.getByRole("region", { name: "Recording" });

/** Saves the window, or the part of it that `target` covers. */
async function take(name, target = page, options = {}) {
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await target.screenshot({ path, animations: "disabled", ...options });
}

async function choose(menu, entry) {
  await button(menu).click();
  await page.getByRole("menu").getByText(entry, { exact: true }).click();
}

async function openPanel(name) {
  await choose("Panels", name);
  return page.getByRole("tabpanel", { name });
}

async function open(cart, seed = 1) {
  await page.goto(`${server.url}?cart=${cart}&seed=${seed}&paused`);
  await expect(page.getByRole("button", { name: /^Cells/ })).toBeVisible();
}

/** Taps each key, and lets `ticks` go by after it. */
function press(ticks, ...keys) {
  return page.evaluate(
    async ([count, names]) => {
      for (const name of names) {
        await window.amberdeck.key(name, "tap");
        await window.amberdeck.step(count);
      }
    },
    [ticks, keys],
  );
}

const step = (ticks) => page.evaluate((count) => window.amberdeck.step(count), ticks);

async function setSource(text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await page.getByRole("textbox", { name: /^Source/ }).focus();
  for (const keys of ["ControlOrMeta+a", "ControlOrMeta+v", "ControlOrMeta+Home"]) await page.keyboard.press(keys);
  await step(0);
}

async function takeShippedGames() {
  await open("icebreaker");
  await press(10, "PAD-8", "EVAL");
  await expect(page.locator(".view-lines")).toContainText("ICEBREAKER");
  await take("ide");
  await take("keys", await openPanel("Keys"));
  await page.keyboard.press("ControlOrMeta+j");

  await open("lamplighter");
  await press(20, "PAD-6");
  await button("Play").click();
  await expect.poll(async () => (await display.boundingBox()).width).toBeGreaterThan(950);
  await take("ide-play");
  await button("Make").click();
}

async function takeSearches() {
  await open("ice-board", 2);
  await page.getByRole("tab", { name: "Explore" }).click();
  const panel = page.getByRole("tabpanel", { name: "Explore" });
  await panel.getByRole("textbox", { name: /^Things to find/ }).fill("win\nresult.partial");
  await button("Explore").click();
  await expect(panel.getByRole("region", { name: /^Files with lines/ })).toBeVisible();
  await take("explore", panel);

  await press(10, "PAD-8", ...Array(6).fill("ENTER"), "PAD-4", "ENTER");
  await choose("Find a win", "Where was it lost?");
  await expect(button("Play the winning line")).toBeVisible();
  await take("losing-move", page.getByRole("region", { name: "Stage" }));
  await page.getByRole("tab", { name: "Code" }).click();
}

async function takeSounds() {
  await open("icebreaker");
  await page.getByRole("tab", { name: "Sound" }).click();
  const panel = page.getByRole("tabpanel", { name: "Sound" });
  const sound = panel.getByRole("combobox", { name: "Sound", exact: true });
  await sound.selectOption({ label: "bite (ice-common)" });
  await take("sound-effect", panel);

  await open("lamplighter");
  await sound.selectOption({ label: "rooftops" });
  await page.getByRole("button", { name: /^2: stroll/ }).click();
  await button("Write channel 1").click();
  await panel.getByRole("application").evaluate((roll) => roll.scrollBy(0, 120));
  await take("sound-tune", panel);

  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose("New", "Import a MIDI file…")]);
  await chooser.setFiles(fileURLToPath(new URL("../e2e/fixtures/little-march.mid", import.meta.url)));
  await take("sound-midi", page.getByRole("dialog"));
  await button("Cancel").click();
  await page.getByRole("tab", { name: "Code" }).click();
}

async function takeTutorialGame() {
  await choose("Project: lamplighter", "New project");
  await page.getByRole("textbox", { name: "Name" }).fill("dock");
  await page.getByRole("radio", { name: /^empty/ }).check();
  await button("Create").click();
  await expect(button("Project: dock")).toBeVisible();
  await setSource(TUTORIAL_CART);
  await button("Restart").click();
  await step(20);
  await take("tutorial", display);

  await press(30, "EVAL", "EVAL", "EVAL", "EVAL", "EVAL", "EVAL");
  await page.getByRole("textbox", { name: "Tick" }).fill("81");
  await page.keyboard.press("Enter");
  await expect(timeline).toContainText("docking");
  await page.getByRole("slider", { name: "Timeline" }).focus();
  await take("timeline", timeline);

  await button("Restart").click();
  await step(20);
  await button("Balance").click();
  await page.getByRole("button", { name: /^Simulate/ }).click();
  await expect(button("Pin as baseline")).toBeEnabled();
  await take("ide-balance");
  await button("Make").click();
}

async function takeTools() {
  await choose("Replays", "Save the run as a replay");
  await page.getByLabel("Add a shot of this frame").check();
  await button("Add to the cart").click();
  await button("Dismiss").click();

  const fit = await openPanel("Fit");
  await expect(fit).toContainText("Measured to tick 20.");
  await take("fit", fit);

  await setSource(TUTORIAL_CART.replace("'pod x 292", "'pod x 330"));
  await page.keyboard.press("ControlOrMeta+u");
  await button("Compare").click();
  await take("failed-shot", page.locator(".shot-row"));
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+j");

  await setSource(TUTORIAL_CART.replace("(pressed? 'stop)", "(pressed? 'stpo)"));
  await expect(button("1 problem")).toBeVisible();
  await page.keyboard.press("F8");
  const { x, y, width, height } = await page.locator(".zone-widget").boundingBox();
  await take("mistake", page, { clip: { x, y: y - 57, width, height: height + 57 } });
  await page.keyboard.press("Escape");

  await setSource(TUTORIAL_CART);
  await page.keyboard.press("Control+g");
  await page.keyboard.type(`${TUTORIAL_CART.split("\n").findIndex((line) => line.includes("(resolve")) + 1}\n`);
  await page.keyboard.press("F9");
  await press(1, "EVAL");
  await expect(page.getByRole("region", { name: "Locals" })).toContainText("offset");
  const [editor, tools] = await Promise.all(
    ["Workspace", "Tools"].map((name) => page.getByRole("region", { name, exact: true }).boundingBox()),
  );
  await take("debugger", page, { clip: { ...editor, height: tools.y + tools.height - editor.y } });

  await button("Files").click();
  await button("Use a cart…").click();
  await button("lockpick set-piece").click();
  await expect(page.getByRole("dialog")).toContainText("lockpick/lock");
  await take("use-a-cart", page.getByRole("dialog"));
  await page.keyboard.press("Escape");
}

const KITE = `(defsprite kite
  (polygon 12 0 24 10 12 32 0 10)
  (polygon 12 4 19 10 12 32 5 10)
  (animation flap (ticks 6 2)))`;

/** Of the first cart in the page on maps. */
async function takeArt() {
  const [, cave] = /```lisp\n(.*?)```/s.exec(readFileSync(new URL("../docs/maps.md", import.meta.url), "utf8"));
  await setSource(`${cave}\n${KITE}`);
  await page.keyboard.press("ControlOrMeta+j");
  await page.getByRole("tab", { name: "Art" }).click();
  const art = page.getByRole("tabpanel", { name: "Art" });
  await button("stone").click();
  await take("art-tileset", art);
  await button("kite").click();
  await art.getByRole("combobox").selectOption({ label: "flap" });
  await take("art-polygon", art);
  await button("cave").click();
  await art.locator(".art-brushes").getByText("water").click();
  await page.mouse.move(0, 0);
  await expect(page.getByRole("tooltip")).toBeHidden();
  await take("art-map", art);
}

try {
  await takeShippedGames();
  await takeSearches();
  await takeSounds();
  await takeTutorialGame();
  await takeTools();
  await takeArt();
} finally {
  await browser.close();
  await server.stop();
}
