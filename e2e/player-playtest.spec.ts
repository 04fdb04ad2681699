// The page that `export --playtest` makes.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { violationsOn } from "./support/axe.ts";
import { button, report, step } from "./support/deck.ts";
import { downloaded, expect, test, until } from "./support/exported.ts";

test.use({ exportOptions: "--scenario first,second --playtest", offline: true });

async function enter(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
}

async function comment(page: Page, text: string) {
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).pressSequentially(text);
  await button(page, "Pin it").click();
  await expect(page.getByLabel("Deck display")).toBeFocused();
}

async function saved(page: Page, label = "Save file") {
  const file = await downloaded(page, () => button(page, label).click());
  return { name: file.suggestedFilename(), ...JSON.parse(readFileSync(await file.path(), "utf8")) };
}

test("a tester plays each seed, comments, gives up, loses nothing to a reload and saves one file", async ({
  page,
  open,
}) => {
  await open("paused");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("Please give a name");
  expect(await violationsOn(page)).toEqual([]);
  await enter(page, " Zoë <b> ");
  await step(page, 19);
  await step(page, 5, "PAD-6");
  await comment(page, "z is <i>odd");
  await step(page, 6);
  const before = await report(page);
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).fill("half a th");
  await open("paused");
  expect(await report(page)).toEqual(before);
  await button(page, "Comment").click();
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("half a th");
  await button(page, "Back to the game").click();

  await step(page, 40, "EVAL");
  await button(page, "Next game").click();
  await expect(page.getByRole("heading")).toContainText("Game 2 of 3: first");
  await step(page, 3);
  await button(page, "Give up").click();
  await page.getByRole("textbox", { name: "Why?" }).fill("too hard");
  await button(page, "Give up this game").click();
  await expect(page.getByRole("heading")).toContainText("Game 3 of 3: second");
  expect((await saved(page)).games).toHaveLength(2);
  await step(page, 1, "EVAL");
  await open("paused");
  await expect(page.getByText("That was the last game")).toBeVisible();

  const file = await saved(page);
  expect(file).toMatchObject({ name: "Zoë _b_.playtest.json", version: 1, player: "Zoë <b>", cart: "../a game" });
  expect(file.games).toMatchObject([
    {
      scenario: "first",
      seed: 4,
      replay: "(replay 2 (seed 4) (scenario first))\n(at 20 (tap PAD-6))\n(at 31 (tap EVAL))\n",
      gaveUp: false,
      thinking: [{ tick: 20 }, { tick: 31 }],
      comments: [{ tick: 24, text: "z is <i>odd" }],
    },
    { scenario: "first", seed: 9, gaveUp: true, comments: [{ tick: 3, text: "too hard" }] },
    { scenario: "second", seed: 7, gaveUp: false },
  ]);
});

test("an answer counts at once, so a script's next step comes after it", async ({ page, open }) => {
  await open("paused");
  // The browser tells of a closed dialog at a later frame, which a script can outrun. Here it never tells.
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await enter(page, "Ann");
  await step(page, 4);
  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).fill("here");
  await button(page, "Pin it").click();
  await step(page, 5);
  await button(page, "Give up").click();
  await button(page, "Give up this game").click();
  await step(page, 7);
  expect((await report(page)).tick).toBe(7);
  expect((await saved(page)).games).toMatchObject([{ gaveUp: true, comments: [{ tick: 4, text: "here" }] }]);
});

test("a second tab takes the playtest over, and a second player leaves the first one's games alone", async ({
  page,
  open,
}) => {
  await open();
  await enter(page, "Ann");
  await comment(page, "one");
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(page.getByRole("dialog")).toContainText("gone on in another tab");
  await expect(other.getByText("Click to go on")).toBeVisible();
  await comment(other, "two");
  await page.bringToFront();
  await button(page, "Play here").click();
  await expect(other.getByRole("dialog")).toContainText("gone on in another tab");

  await button(page, "Comment").click();
  await page.getByRole("textbox", { name: "Comment" }).fill("only Ann's");
  await button(page, "Back to the game").click();
  await button(page, "Change player").click();
  await enter(page, "Bob");
  await button(page, "Comment").click();
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("");
  await button(page, "Back to the game").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("Space");
  await until(page).toMatchObject({ deck: { credits: 5 } });
  await step(page, 21);
  await step(page, 1, "EVAL");
  await expect(page.getByRole("heading")).toContainText("Game 2 of 3");
  await button(page, "Change player").click();
  expect(await saved(page, "Download")).toMatchObject({
    player: "Ann",
    games: [{ comments: [{ text: "one" }, { text: "two" }] }],
  });
});
