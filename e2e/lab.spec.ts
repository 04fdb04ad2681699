import { readFileSync } from "node:fs";
import { unpackZip } from "../packages/emulator/src/cart/archive.ts";
import { amberdeck, report, sampleCart, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";
import { LabPage } from "./support/lab.ts";
import { storedKeys } from "./support/storage.ts";

/** A die of 100 sides is cast as the game starts. EVAL wins if it is under `odds`; CAR, which no bot knows, always wins. */
const DICE = `(deftunable odds 30 (range 0 100 5) "The chance of a win")
(deftunable luck 0 (range 0 60 30) "Added to the odds")
(defoutcome cast (field result (enum won lost)) (field die int) (field words string))
(let die 0)
(defn finish (won)
  (mark 'cast (* die 10) 200)
  (metric 'half (/ die 2))
  (resolve 'result (if won 'won 'lost) 'die die 'words "<img src=x>"))
(defsurface table tactical
  (outcome cast)
  (on-enter (args) (set die (floor (* 100 (rand)))))
  (command EVAL "CAST" (finish (< die (+ odds luck))))
  (command CAR "CHEAT" (finish t))
  (on-draw () (draw-text "DICE" 20 40)))
(defn cart-init () (push-surface 'table))
(defbot steady (surface) 'EVAL)
`;

async function openLab(ide, source = DICE) {
  await ide.open({ files: { "src/main.lsp": source }, query: "paused" });
  const lab = new LabPage(ide.page);
  await ide.view("Balance");
  await lab.button("random").click();
  return lab;
}

async function printed(cart: string, words: string) {
  return JSON.parse(await amberdeck("playtest", cart, "--json", "--jobs", "1", ...words.split(" ")));
}

async function figures(ide, lab: LabPage) {
  return JSON.parse(`${(await ide.downloaded(() => lab.download(/\.json/))).content}`);
}

async function outcomeAtEnd(page) {
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect.poll(async () => (await report(page)).outcomes.length).toBe(1);
  return (await report(page)).outcomes[0].value;
}

test("a designer sweeps a tunable, gets the command line's figures, and opens a lost game", async ({ ide, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const lab = await openLab(ide);
  await expect(lab.button("Simulate 200 games")).toBeInViewport();
  await lab.ask("sweep");
  await lab.type({ "Games each": 10, "odds from": 20, "odds to": 60, "odds step": 40 });
  await lab.play();
  const expected = await printed(ide.folder, "--bot steady --games 10 --sweep odds=20:60:40");
  expect(await figures(ide, lab)).toEqual(expected);

  const { won = 0, lost } = expected.runs[1].fields.result.counts;
  await lab.button(/^steady, odds = 60: /).click();
  await expect(lab.run("steady")).toContainText(`${won * 10}.0%`);
  await lab.button(/^result: lost/).click();
  await expect(lab.game).toContainText(`1 of ${lost}`);
  const [, die] = /result lost, die (\d+)/.exec(await lab.game.innerText());
  expect(await outcomeAtEnd(page)).toMatchObject({ result: "lost", die: Number(die) });
  await expect(page.getByRole("slider", { name: "odds" })).toHaveValue("60");
  await expect(lab.panel.getByRole("img", { name: /^Heat map/ })).toHaveJSProperty("naturalWidth", 1024);
  await ide.expectAccessible();
});

test("a bar or an extreme opens its own game, which the designer can take over", async ({ ide, page }) => {
  const lab = await openLab(ide);
  await lab.play();
  const [{ fields }] = (await printed(ide.folder, "--bot steady --games 200")).runs;
  const [low, high] = fields.result.intervals.won.map((share) => (share * 100).toFixed(1));
  await expect(lab.run("steady")).toContainText(`${(fields.result.counts.won / 2).toFixed(1)}% ${low}% to ${high}%`);
  await expect(lab.region("Outcome")).toContainText("<img src=x>");
  await expect(lab.region("Metrics").getByRole("toolbar", { name: "Histogram of half" })).toBeVisible();

  await lab.button(/^die 50 to 54:/).click();
  await expect(lab.game).toContainText("1 of");
  await lab.button("Next game").click();
  await expect(lab.game).toContainText("2 of");
  const { die } = await outcomeAtEnd(page);
  expect([die >= 50, die <= 54]).toEqual([true, true]);
  await expect(lab.game).toContainText(`die ${die},`);

  await lab.button(/^highest die/).click();
  await expect(lab.game).toContainText("highest die");
  expect(await outcomeAtEnd(page)).toMatchObject({ result: "lost", die: fields.die.max });
  await page.getByRole("slider", { name: "Timeline" }).click({ position: { x: 1, y: 10 } });
  await page.keyboard.press("z");
  await expect
    .poll(async () => (await report(page)).outcomes.map(({ value }) => [value.result, value.die]))
    .toEqual([["won", fields.die.max]]);

  const zip = await ide.downloaded(() => lab.download(/^Report/));
  expect(zip.name).toBe("sample-playtest.zip");
  await amberdeck("playtest", ide.folder, "--bot", "steady", "--games", "200", "--out", `${ide.folder}-out`);
  const files = await unpackZip(zip.content, zip.name);
  for (const [path, bytes] of files)
    expect(Buffer.from(bytes).equals(readFileSync(`${ide.folder}-out/${path}`)), path).toBe(true);
  expect([...files.keys()]).toEqual(expect.arrayContaining(["report.html", "games.csv"]));
});

test("a baseline gives the paired difference, and a game that the new code plays differently says so", async ({
  ide,
  page,
}) => {
  const lab = await openLab(ide);
  await lab.play();
  await lab.button("Pin as baseline").click();
  await lab.type({ "Value of odds": 50 });
  await expect(lab.results.getByRole("status")).toContainText("tunables moved since");
  await lab.play();
  const [then, now] = (await printed(ide.folder, "--bot steady --games 200 --sweep odds=30,50")).runs.map(
    ({ fields }) => fields.result.counts.won / 2,
  );
  await expect(lab.results).toContainText("Since the baseline: odds 30 → 50.");
  await expect(lab.run("steady")).toContainText(new RegExp(`\\+${(now - then).toFixed(1)} pts \\+[\\d.]+ to \\+`));
  const moved = lab.region("What moved since the baseline");
  await expect(moved.getByRole("rowheader")).toHaveText([/^result: /, /^result: /]);
  await ide.expectAccessible();

  await ide.view("Make");
  await ide.setSource(DICE.replace("(+ odds luck)", "100"));
  await ide.view("Balance");
  await expect(lab.results.getByRole("status")).toContainText("cart edited since");
  await lab.button(/^result: won/).click();
  await expect(ide.notices).toContainText("played again on the new code, and has the same figures");
  await lab.button(/^result: lost/).click();
  const dialog = page.getByRole("dialog", { name: "This game now plays differently" });
  await expect(dialog).toContainText(/In the results: result lost.*On the new code: result won/);
  await dialog.getByRole("button", { name: "Open it on the new code" }).click();
  await expect(lab.game).toContainText(/new code: result won.*result: lost/);

  await lab.play();
  await expect(lab.results).toContainText("odds 30 → 50, the cart was edited.");
  await expect(lab.run("steady")).toContainText(`+${(100 - then).toFixed(1)} pts`);
});

test("a baseline outlasts a reload, with the lab set to its games, until it is unpinned", async ({ ide, page }) => {
  const lab = await openLab(ide);
  await lab.type({ "Games each": 50 });
  await lab.play();
  await lab.button("Pin as baseline").click();
  await expect.poll(() => storedKeys(page, "baselines")).toHaveLength(1);
  await expect.poll(async () => `${await storedKeys(page, "kept")}`).toContain("lab-play");
  await page.reload();
  await expect(lab.panel).toContainText("This is the baseline.");
  await lab.type({ "Value of odds": 50 });
  await lab.play();
  const [then, now] = (await printed(ide.folder, "--bot steady --games 50 --sweep odds=30,50")).runs.map(
    ({ fields }) => fields.result.counts.won * 2,
  );
  await expect(lab.results).toContainText("Since the baseline: odds 30 → 50.");
  await expect(lab.run("steady")).toContainText(`+${(now - then).toFixed(1)} pts`);

  await lab.button("Unpin").click();
  await expect(lab.panel).not.toContainText("the baseline");
  await expect.poll(() => storedKeys(page, "baselines")).toEqual([]);
});

test("two tunables make a grid, and a target finds a value that can be applied", async ({ ide, page }) => {
  const lab = await openLab(ide);
  await lab.ask("sweep");
  await lab.button("Second tunable").click();
  await lab.type({ "Games each": 50, "odds to": 40, "odds step": 40 });
  await lab.play();
  const grid = lab.results.getByRole("toolbar", { name: "result: won of steady" });
  const { runs } = await printed(ide.folder, "--bot steady --games 50 --sweep odds=0,40 --sweep luck=0,30,60");
  await expect(grid.getByRole("button")).toHaveText(
    runs.map(({ fields }) => `${(fields.result.counts.won ?? 0) * 2}.0%`),
  );
  await lab.button(/^steady, odds = 40, luck = 60: 100/).click();
  await expect(lab.results.getByRole("heading", { name: "At odds = 40, luck = 60" })).toBeVisible();
  await ide.expectAccessible();

  await lab.ask("target");
  await lab.type({ "Games each": 1000, Target: 75 });
  await lab.play();
  await expect(lab.region("Answer")).toContainText(/odds = 75gives steady 7\d\.\d% .* on 1,000 fresh seeds/);
  await lab.button("Apply").click();
  await expect(page.getByRole("slider", { name: "odds" })).toHaveValue("75");
  await lab.button("Write to the cart").click();
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(DICE.replace("odds 30", "odds 75"));

  await lab.pick("Tunable to find", "luck");
  await lab.type({ Target: 10 });
  await lab.play();
  await expect(lab.region("Answer")).toContainText(/luck = 0.*No value that was tried reaches 10.0%/);
});

test("an answer is written with the sliders that it rests on, outlasts a reload, and lapses when anything changes", async ({
  ide,
  page,
}) => {
  const lab = await openLab(ide);
  const [answer, write] = [lab.region("Answer"), lab.button("Write to the cart")];
  await lab.ask("target");
  await lab.type({ "Value of luck": 60, "Games each": 300, Target: 75 });
  await lab.play();
  await expect(answer).toContainText(/odds = 15gives steady .*, with luck = 60/);

  await lab.type({ "Value of luck": 30 });
  await expect(answer).toContainText("Out of date: tunables moved");
  await expect(write).toBeDisabled();
  await lab.type({ "Value of luck": 60 });
  await lab.pick("Bot", "random");
  await expect(answer).toContainText("Out of date: bot changed");
  await lab.pick("Bot", "steady");
  await write.click();
  const written = DICE.replace("odds 30", "odds 15").replace("luck 0", "luck 60");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(written);
  await expect(lab.button("In the cart")).toBeVisible();
  await expect(answer).not.toContainText("Out of date");

  await page.reload();
  await expect(answer).toContainText("odds = 15");
  await expect(answer).not.toContainText("Out of date");
  await expect(lab.panel.getByRole("img", { name: "Heat map of cast" })).toBeVisible();
  await ide.view("Make");
  await ide.setSource(DICE.replace("(+ odds luck)", "odds"));
  await ide.view("Balance");
  await expect(answer).toContainText("Out of date: cart edited");
  await expect(write).toBeDisabled();
});

test("a used cart's game is tuned under its bare names, and the answer is written to that cart", async ({
  ide,
  page,
}) => {
  const used = DICE.replace("(outcome cast)", "(offer) (outcome cast)");
  const files = {
    "cart.toml": '[cart]\nname = "casino"\n[uses]\ndice = "carts/dice"\n',
    "src/main.lsp": "(defn cart-init () (push-surface 'dice/table))",
    "carts/dice/cart.toml": '[cart]\nname = "dice"\n',
    "carts/dice/src/main.lsp": used,
  };
  await ide.open({ files, query: "paused" });
  const lab = new LabPage(page);
  await ide.view("Balance");
  await lab.ask("target");
  await lab.start("dice/table");
  await lab.type({ "Value of dice/luck": 60, "Games each": 300, Target: 75 });
  await lab.play();
  await expect(lab.region("Answer")).toContainText(/odds = 15gives steady .*, with luck = 60/);
  await expect(lab.panel.getByRole("img", { name: "Heat map of cast" })).toBeVisible();
  await lab.button("Write to the cart").click();
  const written = used.replace("odds 30", "odds 15").replace("luck 0", "luck 60");
  await expect.poll(() => ide.onDisk("carts/dice/src/main.lsp")).toBe(written);
  await expect(page.getByRole("slider", { name: "dice/odds" })).toHaveValue("15");
});

test("a refused number says why, and starts nothing", async ({ ide, page }) => {
  const lab = await openLab(ide);
  await lab.ask("sweep");
  for (const [name, typed, why] of [
    ["Games each", "1,000", /no commas/],
    ["odds to", "250", /the most is 100/],
    ["odds step", "2.5", /not a whole number/],
  ] as const) {
    const field = page.getByRole("textbox", { name, exact: true });
    await field.fill(typed);
    await lab.button(/^Simulate /).click();
    await expect(lab.panel.getByRole("alert")).toHaveText(why);
    await expect(field).toBeFocused();
    await field.press("Escape");
  }
  await expect(lab.panel).toContainText("Try one tunable across a range");
  await expect(lab.button("Cancel")).toBeHidden();
});

test("crashes and timeouts are counted and open where they went wrong, and a broken cart is named", async ({
  ide,
  page,
}) => {
  const source = DICE.replace("(metric 'half", "(when (< die 10) (car die)) (metric 'half").replace(
    "(surface) 'EVAL",
    "(surface) (when (< die 90) 'EVAL)",
  );
  const lab = await openLab(ide, source);
  await lab.button("Seeds and timeout").click();
  await lab.type({ "Timeout at tick": 40 });
  await lab.play();
  await expect(lab.region("Unfinished games")).toContainText(/games crashed.*src\/main.lsp:7:/);
  await lab.button(/games timed out$/).click();
  await expect(lab.game).toContainText("timeout at tick 40");
  expect(await report(page)).toMatchObject({ tick: 40, outcomes: [] });
  await lab.button(/games crashed$/).click();
  await expect(lab.game).toContainText("error:");
  expect((await report(page)).error).toMatchObject({ line: 7 });

  await ide.view("Make");
  await ide.setSource(`${DICE}(unclosed`);
  await ide.view("Balance");
  await lab.play();
  await expect(lab.panel.getByRole("alert")).toContainText("The cart does not load. src/main.lsp:17:1:");
});

test("results fill in while the deck plays on and a recording is dropped, and cancelling keeps them", async ({
  ide,
  page,
}) => {
  const lab = await openLab(ide, DICE.replace("(set die", "(dotimes (i 20000) (rand)) (set die"));
  await lab.type({ "Games each": 10_000 });
  await lab.button("Simulate 10,000 games").click();
  await expect(lab.run("steady")).toContainText("%");
  await step(page, 1, "CAR");
  expect((await report(page)).outcomes).toHaveLength(1);
  await expect(lab.panel.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await lab.drop([["won.replay", "(replay 1)\n(at 2 (tap CAR))"]]);
  await expect(lab.run("replays")).toContainText("100.0%");
  await lab.ask("play");
  await lab.button("Cancel").click();
  await expect(lab.results.getByRole("status")).toContainText(/ \d[\d,]{0,4} games, from seed 1 · cancelled/);
  await expect(lab.panel.getByRole("img", { name: "Heat map of cast" })).toBeVisible();
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes("table.worker")).length).toBe(1);

  await lab.ask("sweep");
  await lab.type({ "odds step": 1 });
  await expect(lab.button("Simulate")).toBeDisabled();
  await expect(lab.panel).toContainText("The lab plays 200,000 games at a time");
});

test("a mission shows how often each goal was done", async ({ ide, page }) => {
  await ide.open({ folder: sampleCart("heist"), query: "paused" });
  const lab = new LabPage(page);
  await ide.view("Balance");
  await lab.start("heist");
  await lab.type({ "Games each": 10 });
  await lab.play();
  const [{ goals }] = JSON.parse(
    await amberdeck("playtest", ide.folder, "--json", "--games", "10", "--init", "(start-mission 'heist)"),
  ).runs;
  expect(Object.keys(goals).length).toBeGreaterThan(1);
  for (const name in goals) {
    const done = lab.region("Goals done").getByRole("button", { name: `done: ${name} ` });
    await expect(done).toContainText(`${(goals[name].counts.done ?? 0) * 10}.0%`);
  }
});

test("dropped replays get the same report, and those that no longer play through are listed", async ({ ide, page }) => {
  const lab = await openLab(ide);
  await lab.button("steady").click();
  const dropped = [
    ["run.replay", "(replay 1 (seed 3))\n(at 2 (tap CAR))"],
    ["run.replay", "(replay 1 (seed 4) (set odds 0))\n(at 5 (tap EVAL))"],
    ["<b>short.replay", "(replay 1)\n(at 9 (tap INFO))"],
    ["torn.replay", "(replay 1)\n(at 2"],
  ];
  await lab.drop(dropped);
  await expect(lab.run("replays")).toContainText(/3 games\s*33.3%/);
  await expect(lab.region("No longer play through").getByRole("listitem")).toHaveText([
    "<b>short.replay: its input ends at tick 9, before the game does",
  ]);
  await expect(lab.region("Set aside, and not counted").getByRole("listitem")).toHaveText([/^torn.replay: line 2: /]);
  await lab.button(/^result: lost/).click();
  await expect(lab.game).toContainText("run.replay (2): result lost");
  expect(await outcomeAtEnd(page)).toMatchObject({ result: "lost" });
  await ide.expectAccessible();

  const huge = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(Array(257).fill(new Blob([new Uint8Array(1 << 20)])), "huge.replay"));
    return transfer;
  });
  await lab.panel.dispatchEvent("drop", { dataTransfer: huge });
  await expect(ide.notices).toContainText("The lab takes 256 MB of replays at a time");
});
