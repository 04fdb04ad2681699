// The exported page, opened from disk with the network off.
import { readFileSync } from "node:fs";
import { violationsOn } from "./support/axe.ts";
import { amberdeck, button, report, step } from "./support/deck.ts";
import { downloaded, expect, TITLE, test, until } from "./support/exported.ts";

test.use({ offline: true });

test("it plays by keys, keeps its credits, and saves a replay that Node plays the same", async ({
  page,
  open,
  cart,
}) => {
  await open();
  await button(page, "All keys").click();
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
  const saved = await downloaded(page, () => button(page, "Save replay").click());
  expect(saved.suggestedFilename()).toMatch(/^-a-game-\d+-\d+\.replay$/);
  expect(JSON.parse(await amberdeck("run", cart, "--replay", await saved.path(), "--json"))).toEqual(
    await report(page),
  );
});

test("paused, it has Node's frame for the seed, on the canvas too and without the overlay", async ({
  page,
  open,
  cart,
}) => {
  await open("paused&seed=7");
  await page.evaluate(() => window.amberdeck.step(20));
  expect(await report(page)).toEqual(JSON.parse(await amberdeck("run", cart, "--seed", "7", "--json")));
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

test("on a laptop the canvas is on whole pixels, the strip names the PC's keys, and Resume gives them back", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1365, height: 767 });
  await open("paused");
  const picture = await page.getByLabel("Deck display").screenshot();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1024, 600]);
  await expect(page.getByRole("listitem")).toHaveText(["← LEFT", "→ RIGHT", "Space DONE", "Z JUMP", "Click to steer"]);
  await button(page, "Resume").press("Enter");
  await page.keyboard.press("Space");
  await until(page).toMatchObject({ deck: { credits: 5 } });
  await expect(page.getByRole("listitem")).toHaveText(["Space PLAY AGAIN"]);
});

test("a player exports, resets and imports the save, and can take back a reset", async ({ page, open }) => {
  const pick = async (name: string, buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import save").click()]);
    await chooser.setFiles({ name, mimeType: "application/json", buffer });
  };
  const progress = async (label?: string) => {
    await button(page, "Your progress").click();
    if (label) await button(page, label).first().click();
  };
  await open("paused");
  await step(page, 1, "EVAL");
  const save = readFileSync(await (await downloaded(page, () => progress("Export save"))).path());

  await progress("Reset save");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("with 5 credits");
  await button(page, "Reset save").click();
  await button(page, "Yes, reset the save").click();
  await until(page).toMatchObject({ tick: 0, deck: { credits: 0 }, log: ["wins 0"] });

  await open("paused");
  await progress();
  await pick("holiday.json", Buffer.from('{"where": "Rome"}'));
  await expect(page.getByRole("alert")).toContainText("holiday.json was not imported, and nothing has changed");
  await pick("mine.json", Buffer.from(`\uFEFF${save.toString().replace('"credits": 5', '"credits": 70')}`));
  await button(page, "Yes, import the save").click();
  await until(page).toMatchObject({ deck: { credits: 70 }, log: ["wins 1"] });

  await progress();
  await page.getByRole("listitem").filter({ hasText: "Before the reset" }).getByRole("button").click();
  await button(page, "Yes, bring it back").click();
  await until(page).toMatchObject({ deck: { credits: 5 }, log: ["wins 1"] });
});

test("markup in the title stays text, the policy stops any other script, and axe finds no fault", async ({
  page,
  open,
}) => {
  await open("paused");
  await expect(page).toHaveTitle(TITLE);
  await expect(page.getByRole("heading")).toHaveText(TITLE);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await violationsOn(page)).toEqual([]);
  page.removeAllListeners("console");
  const blocked = await page.evaluate(() => {
    const violation = new Promise((resolve) => document.addEventListener("securitypolicyviolation", resolve));
    document.body.insertAdjacentHTML("beforeend", '<p id="planted" onclick="document.title = 1"></p>');
    document.getElementById("planted").click();
    return violation.then((event) => event.effectiveDirective);
  });
  expect(blocked).toBe("script-src-attr");
});

test("it plays on a host whose own policy allows only inline code", async ({ page, pageFile }) => {
  const path = await pageFile();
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
  await expect(page.getByRole("status")).toHaveText(
    "Progress is not being saved: this browser does not let the game keep it here.",
  );
});
