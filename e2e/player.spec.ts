// The exported page, opened from disk with the network off.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { report } from "./support/deck.ts";

const TITLE = "</title></script><img src=x onerror=alert(1)> é λ “🎮”";
const GAME = `(defoutcome won (field note string) (commit (o) (add-credits 5)))
(define x 0)
(defsurface game experience (outcome won)
  (control right "RIGHT" PAD-6) (control done "DONE" EVAL)
  (on-enter (args) (set x (rand-int 100)) (psg-tone 0 440 15))
  (on-tick ()
    (when (held? 'right) (set x (+ x 1)) (metric 'right 1))
    (metric 'pointer (pointer-x))
    (when (pressed? 'done) (resolve 'note "</script><b>é")))
  (on-draw () (draw-text "é λ" x 100 'scale 4) (debug-rect 0 0 99 99)))
(defn cart-init () (push-surface 'game))`;

const amberdeck = (...words: string[]) => execFileSync(process.execPath, ["dist/amberdeck.js", ...words]).toString();
const until = (page: Page) => expect.poll(() => report(page));

/** Gives `open`, and fails a test in which the page throws, breaks its policy or asks for anything. */
const test = base.extend<{ cart: string; open: (query?: string) => Promise<void> }>({
  offline: true,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  cart: async ({}, use, info) => {
    mkdirSync(info.outputPath("cart/src"), { recursive: true });
    writeFileSync(info.outputPath("cart/cart.toml"), `[cart]\nname = "../a game"\ntitle = "${TITLE}"`);
    writeFileSync(info.outputPath("cart/src/main.lsp"), GAME);
    await use(info.outputPath("cart"));
  },
  open: async ({ page, cart }, use, info) => {
    const file = info.outputPath("é λ 🎮.html");
    amberdeck("export", cart, "-o", file);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
    await use(async (query = "") => {
      await page.goto(`${pathToFileURL(file)}?${query}`);
      await report(page);
    });
    expect(faults).toEqual([]);
  },
});

test("it plays by keys, keeps its credits, and saves a replay that Node plays the same", async ({
  page,
  open,
  cart,
}) => {
  await open();
  await page.keyboard.down("ArrowRight");
  await expect(page.getByRole("button", { name: "PAD-6 →" })).toHaveAttribute("data-down", "true");
  await until(page).toMatchObject({ metrics: { right: 1 } });
  await page.keyboard.press("Space");
  await until(page).toMatchObject({ deck: { credits: 5 }, outcomes: [{ value: { note: "</script><b>é" } }] });
  await page.evaluate(() => window.amberdeck.step(0));

  await open();
  await page.getByRole("button", { name: "Restart" }).click();
  await page.keyboard.press("Space", { delay: 150 });
  await until(page).toMatchObject({ deck: { credits: 10 } });
  await page.getByRole("button", { name: "Pause" }).click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save replay" }).click(),
  ]);
  expect(saved.suggestedFilename()).toMatch(/^-a-game-\d+-\d+\.replay$/);
  expect(JSON.parse(amberdeck("run", cart, "--replay", await saved.path(), "--json"))).toEqual(await report(page));
});

test("paused, it has Node's frame for the seed, on the canvas too and without the overlay", async ({
  page,
  open,
  cart,
}) => {
  await open("paused&seed=7");
  await page.evaluate(() => window.amberdeck.step(20));
  expect(await report(page)).toEqual(JSON.parse(amberdeck("run", cart, "--seed", "7", "--json")));
  const differing = await page.getByLabel("Deck display").evaluate(async (canvas: HTMLCanvasElement) => {
    const golden = new OffscreenCanvas(1024, 600).getContext("2d");
    golden.drawImage(await createImageBitmap(new Blob([await window.amberdeck.png()])), 0, 0);
    const [expected, shown] = [golden, canvas.getContext("2d")].map((each) => each.getImageData(0, 0, 1024, 600).data);
    return shown.filter((byte, i) => byte !== expected[i]).length;
  });
  expect(differing).toBe(0);
});

test("a replay that it plays pays nothing into the stored deck", async ({ page, open }) => {
  await open("paused");
  await page.evaluate(() => window.amberdeck.play("a", new TextEncoder().encode("(replay 1) (at 1 (tap EVAL))")));
  expect(await report(page)).toMatchObject({ deck: { credits: 5 } });
  await open("paused");
  expect(await report(page)).toMatchObject({ deck: { credits: 0 } });
});

test("it runs silently, and sound starts on the first input", async ({ page, open }) => {
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) window.heard = connect.call(this, this.context.createAnalyser());
      return connect.call(this, target);
    };
  });
  const loudness = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      window.heard?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  await open();
  await expect.poll(async () => (await report(page)).tick).toBeGreaterThan(3);
  expect(await loudness()).toBe(0);
  await page.keyboard.press("KeyQ");
  await expect.poll(loudness).toBeGreaterThan(0.05);
  await page.getByRole("button", { name: "Mute" }).click();
  await expect.poll(loudness).toBeLessThan(0.001);
});

test("a captured mouse and a gamepad work the trackpoint and the keys", async ({ page, open }) => {
  await open();
  await page.getByLabel("Deck display").click();
  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.id)).toBe("display");
  await page.mouse.move(1500, 400, { steps: 4 });
  await expect.poll(async () => (await report(page)).metrics.pointer).toBeGreaterThan(512);
  await page.evaluate(() => {
    navigator.getGamepads = () => [
      { mapping: "standard", axes: [-1, 0], buttons: Object.assign([], { 15: { pressed: true } }) },
    ];
  });
  await until(page).toMatchObject({ metrics: { pointer: 0, right: 1 } });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 780 } });

  test("it plays by touch, and fits the screen", async ({ page, open }) => {
    await open();
    await page.getByLabel("Trackpoint nub").tap({ position: { x: 80, y: 42 } });
    await page.getByRole("button", { name: "EVAL" }).tap();
    await until(page).toMatchObject({ deck: { credits: 5 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("markup in the title stays text, the policy stops any other script, and axe finds no fault", async ({
  page,
  open,
}) => {
  await open("paused");
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole("heading")).toHaveText(TITLE);
  await expect(page.locator("img")).toHaveCount(0);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  page.removeAllListeners("console");
  const blocked = await page.evaluate(() => {
    const violation = new Promise((resolve) => document.addEventListener("securitypolicyviolation", resolve));
    document.body.insertAdjacentHTML("beforeend", '<p id="planted" onclick="document.title = 1"></p>');
    document.getElementById("planted").click();
    return violation.then((event) => event.effectiveDirective);
  });
  expect(blocked).toBe("script-src-attr");
});

test("it plays on a host whose own policy allows only inline code", async ({ page, cart }, info) => {
  const path = info.outputPath("a.html");
  amberdeck("export", cart, "-o", path);
  const headers = {
    "content-security-policy": "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'",
  };
  await page.route("http://host.localhost/", (route) => route.fulfill({ path, headers }));
  await page.goto("http://host.localhost/");
  await report(page);
  await page.keyboard.press("Space");
  await until(page).toMatchObject({ deck: { credits: 5 } });
});

test("where storage is denied it plays on, and says that nothing is saved", async ({ page, open }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new Error("denied");
    };
  });
  await open();
  await page.keyboard.press("Space");
  await until(page).toMatchObject({ deck: { credits: 5 } });
  await expect(page.getByRole("status")).toHaveText("Progress is not being saved: denied");
});
