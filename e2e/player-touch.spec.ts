// The exported page under a finger, on phones and tablets.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { violationsOn } from "./support/axe.ts";
import { amberdeck, button, report, step } from "./support/deck.ts";
import { expect, test } from "./support/exported.ts";

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 360, height: 560 } });

const SCREENS = {
  phone: [360, 560],
  "on its side": [560, 360],
  long: [844, 390],
  tablet: [820, 1180],
  wide: [1024, 768],
};

/** These are too small for the whole keypad to have a thumb's room for each key. */
const CRAMPED = { narrow: [320, 480], "narrow, on its side": [480, 320], low: [667, 331], lowest: [640, 280] };

const keys = (page: Page) => page.getByLabel("Deck keys").getByRole("button");

/** How much of the largest display that would fit the page has, and what is too small, off the screen or covered. */
function survey(page: Page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const parts = [...document.querySelectorAll("canvas, h1, button, .nub, #status span")]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }) && part.clientWidth > 1)
      .map((part) => ({ part, name: part.id || part.textContent, box: part.getBoundingClientRect() }));
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isBroken = (label) =>
      [...label.textContent.matchAll(/\w+/g)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(label.firstChild, index);
        range.setEnd(label.firstChild, index + word.length);
        return range.getClientRects().length > 1;
      });
    const faults = parts.flatMap(({ part, name, box }, i) => [
      ...(part.matches(".key, .nub") && Math.min(box.width, box.height) < 44 ? [`${name} is small`] : []),
      ...(Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -0.5
        ? [`${name} is cut`]
        : []),
      ...([...part.querySelectorAll(".key > *")].some(isBroken) ? [`${name} has a broken word`] : []),
      ...parts.slice(0, i).flatMap((other) => (overlap(box, other.box) ? `${name} covers ${other.name}` : [])),
    ]);
    const { width } = document.querySelector("canvas").getBoundingClientRect();
    return { share: width / Math.min(innerWidth, (innerHeight * 1024) / 600), faults };
  });
}

const KEYS = "CAR CDR CONS NIL EVAL QUOTE APPLY INFO BACK ENTER LAMBDA PAD-2 PAD-4 PAD-6 PAD-8".split(" ");
const CROWDED = `(defsurface board mode ${KEYS.map((key) => `(command ${key} "${key === "BACK" ? "RETREAT" : "PICK A TOOL"}" 1)`).join(" ")})
(push-surface 'board)`;

test("on every screen the display is nearly as large as can be, and keys fit a thumb and cover nothing", async ({
  page,
  open,
}, info) => {
  const onEachScreen = async (leastShare: number) => {
    for (const [screen, [width, height]] of Object.entries(SCREENS)) {
      await page.setViewportSize({ width, height });
      const { share, faults } = await survey(page);
      expect(faults, screen).toEqual([]);
      expect(share, screen).toBeGreaterThan(leastShare);
    }
  };
  const onCrampedScreens = async () => {
    for (const [screen, [width, height]] of Object.entries(CRAMPED)) {
      await page.setViewportSize({ width, height });
      const { faults } = await survey(page);
      expect(
        faults.filter((fault) => !fault.endsWith("is small")),
        screen,
      ).toEqual([]);
    }
  };
  await open();
  await onEachScreen(0.9);
  await onCrampedScreens();
  const [cart, file] = ["crowded.lsp", "crowded.html"].map((name) => info.outputPath(name));
  writeFileSync(cart, CROWDED);
  await amberdeck("export", cart, "-o", file);
  await page.goto(pathToFileURL(file).href);
  await expect(keys(page)).toHaveCount(KEYS.length);
  await onEachScreen(0.9);
  await onCrampedScreens();
  await button(page, "All keys").tap();
  await onEachScreen(0.45);
  await onCrampedScreens();

  // With no storage the page has a notice, which is made to stay.
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await page.reload();
  await expect(page.getByRole("status")).toContainText("not being saved");
  await page.getByRole("status").evaluate((status) => status.style.setProperty("--letters", "1e6"));
  await onEachScreen(0.7);
});

test("it shows the keys that do something now, by what they do, and all of them after one tap", async ({
  page,
  open,
}) => {
  await open();
  await expect(keys(page)).toHaveText(["← LEFT", "→ RIGHT", "JUMP CAR", "DONE EVAL"]);
  expect(await violationsOn(page)).toEqual([]);
  await button(page, "DONE EVAL").tap();
  await expect(keys(page)).toHaveText(["PLAY AGAIN EVAL"]);
  await expect(page.getByLabel("Trackpoint nub")).toBeHidden();
  await button(page, "All keys").tap();
  await expect(keys(page)).toHaveCount(26);
  await button(page, "SYS").tap();
  await button(page, "All keys").tap();
  await expect(keys(page)).toContainText(["CHOOSE", "CHOOSE", "DO IT", "RESUME"]);
  await button(page, "Menu").tap();
  await button(page, "Restart").tap();
  await expect(button(page, "DONE EVAL")).toBeVisible();
});

test("fingers hold keys together, a thumb rolls between arrows, and both trackpoints push", async ({ page, open }) => {
  await open("paused");
  const touch = await page.context().newCDPSession(page);
  const on = async (id: number, label: string, across = 0.5, down = 0.5) => {
    const { x, y, width, height } = await page.getByLabel(label).boundingBox();
    return { id, x: x + width * across, y: y + height * down };
  };
  /** Sends a touch, and steps until the game has seen it. */
  const expectAfter = async (type, touchPoints, metrics) => {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await expect.poll(async () => step(page, 2).then(() => report(page))).toMatchObject({ metrics });
  };
  const [left, right, jump] = [await on(0, "LEFT PAD-4"), await on(0, "RIGHT PAD-6"), await on(1, "JUMP CAR")];
  await expectAfter("touchStart", [right], { held: 10 });
  await expectAfter("touchStart", [right, jump], { held: 11 });
  await expectAfter("touchMove", [left, jump], { held: 101 });
  await expectAfter("touchEnd", [jump], { held: 100 });
  await expectAfter("touchCancel", [], { held: 0 });

  const [east, south] = [await on(0, "Trackpoint nub", 0.95), await on(1, "Second trackpoint", 0.5, 0.95)];
  const pushed = { asymmetricMatch: (pixels) => pixels > 10 };
  await expectAfter("touchStart", [east, south], { dx: pushed, dy: pushed });
  await expectAfter("touchEnd", [east], { dx: 0, dy: pushed });
  await expectAfter("touchCancel", [], { dy: 0 });

  // Keys that vanish from under the fingers, because the game has ended, still come up.
  await expectAfter("touchStart", [right, jump], { held: 11 });
  await step(page, 20, "EVAL");
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(page.locator('[data-down="true"]')).toHaveCount(0);
});
