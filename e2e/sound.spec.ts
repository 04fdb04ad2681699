import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { amberdeck, button, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const MAIN = "src/main.lsp";
const GAME = `(defn begin-sound () nil)
(defsurface quiet mode)
(defn cart-init () (push-surface 'quiet) (begin-sound))
`;
const USE = "(music 'theme) (after 9 (fn () (sfx 'coin 'transpose 2)))";
const TICKS = 100;
const WAV_HEADER = 44;
const POLL_MS = 50;

/** Notes the pitch of each tick that is sent to the speakers, or 0 for silence, apart from the game's. */
function eavesdrop() {
  const { start } = AudioBufferSourceNode.prototype;
  window.heard = [];
  AudioBufferSourceNode.prototype.start = function (when) {
    const wave = this.buffer.getChannelData(0);
    const rises = [...wave.keys()].filter((i) => i > 40 && wave[i] > 0 && wave[i - 1] <= 0);
    window.heard.push(rises.length < 2 ? 0 : Math.round((4410 * (rises.length - 1)) / (rises.at(-1) - rises[0])) * 10);
    start.call(this, when);
  };
}

/** Waits for a pitch to sound after `action`. */
async function expectToHear(page: Page, hz: number | undefined, action: () => Promise<unknown>) {
  await page.evaluate(() => window.heard.splice(0));
  await action();
  await page.waitForFunction(
    (wanted) => window.heard.some((each) => (wanted === undefined ? each : each === wanted)),
    hz,
    { polling: POLL_MS },
  );
}

function expectOnDisk(ide) {
  return expect.poll(() => ide.onDisk(MAIN), { intervals: [POLL_MS] });
}

function expectSource(ide, text: string) {
  return expectOnDisk(ide).toContain(text);
}

/**
 * Uses the sounds in the cart, and reloads. The tab is then back at the tune's second pattern, and the game in the
 * browser has the samples that it has in Node.
 */
async function expectSameAsNode(
  ide,
  show: (tab: string) => Promise<unknown>,
  command: (title: string) => Promise<void>,
) {
  const { page } = ide;
  await show("Code");
  await ide.focusEditor();
  for (const key of ["ControlOrMeta+Home", "End", "ArrowLeft"]) await page.keyboard.press(key);
  await ide.paste(` ${USE}`);
  await show("Sound");
  await expect(page.getByRole("application", { name: "Piano roll" })).toBeVisible();
  await expectSource(ide, `nil ${USE})`);
  await page.reload();
  await expect(page.getByRole("button", { name: /^2: b/ })).toHaveAttribute("aria-pressed", "true");
  await step(page, TICKS);
  await command("Save a range as GIF, WAV or PNGs");
  await page.getByLabel("Format").selectOption("wav");
  const { content } = await ide.downloaded(() => button(page, "Save").press("Enter"));
  const made = test.info().outputPath("node.wav");
  await amberdeck("run", ide.folder, "--ticks", `${TICKS}`, "--wav", made);
  const inNode = readFileSync(made);
  expect([content.length, content.equals(inNode)]).toEqual([WAV_HEADER + TICKS * 4410, true]);
  expect(new Set(inNode).size).toBeGreaterThan(200);
  return inNode;
}

/** Presses at the first point and lets go at the last. Points are fractions of the box. */
async function drag(target: Locator, ...points: number[][]) {
  const { mouse } = target.page();
  // The mouse waits for nothing, so a menu or a dialog that is closing would take its press.
  await expect(target.page().locator("[role=menu], [role=dialog]")).toHaveCount(0);
  const { x, y, width, height } = await target.boundingBox();
  for (const [i, [across, down]] of points.entries()) {
    await mouse.move(x + across * width, y + down * height);
    if (i === 0) await mouse.down();
  }
  await mouse.up();
}

/** Drags over the roll through cells that are each a step, of 32, and a note. */
async function dragNotes(roll: Locator, ...cells: [number, string][]) {
  const grid = roll.locator(".sound-grid").first();
  const rows = await roll.locator(".sound-key").allTextContents();
  const rowOf = (note) => rows.findIndex((text) => text.startsWith(note));
  await drag(grid, ...cells.map(([at, note]) => [(at + 0.3) / 32, (rowOf(note) + 0.5) / rows.length]));
}

test.use({ viewport: { width: 1024, height: 768 } });
test.beforeEach(({ page }) => page.addInitScript(eavesdrop));

test("an effect and a two-pattern tune are made by pointer, and sound as they do in Node", async ({ ide, page }) => {
  await ide.open({ files: { [MAIN]: GAME }, query: "paused" });
  const panel = await ide.panel("Sound");
  await ide.choose("New", "New effect");
  await button(page, "Create").click();
  await expectSource(ide, "(defsfx coin");
  for (const name of ["Randomise", "Jump", "Mutate"]) {
    const before = ide.onDisk(MAIN);
    await expectToHear(page, undefined, () => button(page, name).click());
    await expectOnDisk(ide).not.toBe(before);
  }
  await button(page, "Blip").click();
  // A stroke sounds before it ends.
  const pitch = await panel.getByRole("slider", { name: "Pitch" }).boundingBox();
  await page.mouse.move(pitch.x + 4, pitch.y + (pitch.height * 39.5) / 73);
  await expectToHear(page, 440, () => page.mouse.down());
  await page.mouse.move(pitch.x + (pitch.width * 5.5) / 24, pitch.y + (pitch.height * 34.5) / 73);
  await page.mouse.up();
  await expectSource(ide, "(notes A4 A#4 B4 C5 C#5 D5)");
  await drag(panel.getByRole("slider", { name: "Volume" }), [0.5 / 24, 0.5 / 16], [5.5 / 24, 10.5 / 16]);
  await drag(panel.getByRole("slider", { name: "Noise" }), [0.5 / 24, 0.5 / 32]);
  await expectSource(ide, "(volume 15 13 11 9 7 5)");
  await expectSource(ide, "(noise 31 0)");
  await button(page, "Erase").click();
  await drag(panel.getByRole("slider", { name: "Pitch" }), [2.5 / 24, 0.5], [3.5 / 24, 0.5]);
  await expectSource(ide, "(notes A4 A#4 - - C#5 D5)");

  await ide.choose("New", "New tune");
  await button(page, "Create").click();
  const roll = panel.getByRole("application", { name: "Piano roll" });
  await expectToHear(page, 440, () => dragNotes(roll, [0, "A4"]));
  await dragNotes(roll, [4, "C5"], [7, "C5"]);
  await dragNotes(roll, [4, "C5"], [6, "D5"]);
  await ide.choose("Slide", "Slide in over 1 step");
  await dragNotes(roll, [12, "E5"]);
  await dragNotes(roll, [12, "E5"]);
  await drag(roll.locator(".sound-drums"), [0.5 / 32, 0.5 / 7]);
  await drag(roll.locator(".sound-ruler .sound-field"), [0.5 / 32, 0.5], [10.5 / 32, 0.5]);
  await ide.choose("Edit", "Copy");
  await ide.choose("Add", "A blank pattern");
  await ide.choose("Edit", "Paste");
  await ide.choose("Edit", "Up a note of the key");
  await ide.choose("Pattern", "Loop back to here");
  await button(page, "Write channel 1").click();
  await expect(roll).toBeFocused();
  await dragNotes(roll, [0, "C2"], [3, "C2"]);
  await expectSource(
    ide,
    `(defmusic theme (bpm 120) (key C major) (loop b)
  (voice 0 (instrument lead))
  (voice 1 (instrument bass))
  (pattern a
    (channel 0 A4 _ - -  - - ~D5 _  _ _ - -  - - - -)
    (channel 0 - - - -  - - - -  - - - -  - - - -)
    (channel 2 kick - - -  - - - -  - - - -  - - - -)
    (channel 2 - - - -  - - - -  - - - -  - - - -))
  (pattern b
    (channel 0 B4 _ - -  - - ~E5 _  _ _ - -  - - - -)
    (channel 0 - - - -  - - - -  - - - -  - - - -)
    (channel 1 C2 _ _ _  - - - -  - - - -  - - - -)`,
  );
  await ide.expectAccessible();
  await ide.expectNothingCutOff();
  const { name, content } = await ide.downloaded(() => ide.choose("More", "Export a WAV"));
  expect([name, content.length]).toEqual(["theme.wav", WAV_HEADER + 8 * 88_200]);

  const inNode = await expectSameAsNode(
    ide,
    (tab) => ide.panel(tab),
    (title) => ide.command(title),
  );
  // Until the effect comes in, the game's sound is the tune's.
  expect(content.subarray(WAV_HEADER, 8 * 4410).equals(inNode.subarray(WAV_HEADER, 8 * 4410))).toBe(true);
});

test("the same is done by keyboard alone", async ({ ide, page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key.replace("Mod", "ControlOrMeta"));
  };
  const command = async (title: string) => {
    await press("Mod+k");
    await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
    await page.keyboard.insertText(title);
    await expect(page.getByRole("option", { name: title }).first()).toHaveAttribute("aria-selected", "true");
    await press("Enter");
  };
  const tabTo = async (target: Locator, key = "Tab") => {
    for (let i = 0; i < 40 && !(await target.evaluate((each) => each === document.activeElement)); i++)
      await press(key);
    await expect(target).toBeFocused();
  };
  const create = async (title: string) => {
    await command(title);
    await expect(page.getByRole("textbox", { name: "Name" })).toBeFocused();
    await press("Enter");
  };
  await ide.open({ files: { [MAIN]: GAME }, query: "paused" });
  await create("New effect");
  const pitch = page.getByRole("slider", { name: "Pitch" });
  await expect(pitch).toBeFocused();
  await tabTo(button(page, "Blip"), "Shift+Tab");
  await press("Enter");
  await tabTo(pitch);
  await expectToHear(page, undefined, () => press("a d g k l p ArrowLeft PageUp ArrowDown Tab Delete ArrowUp ArrowUp"));
  await expectSource(ide, "(notes C5 E5 G5 C6 D6 D7)");
  await expectSource(ide, "(volume 9 ");

  await create("New tune");
  const roll = page.getByRole("application", { name: "Piano roll" });
  await expect(roll).toBeFocused();
  await expectToHear(page, 440, () => press("h = - x a / PageDown a PageDown 1 3 2 PageDown"));
  await press("Shift+ArrowRight Mod+ArrowRight Alt+ArrowUp Mod+a Mod+c");
  await tabTo(button(page, "Add"), "Shift+Tab");
  await press("Enter");
  await expect(page.getByRole("menu")).toBeFocused();
  await press("ArrowDown");
  await expect(page.getByRole("menuitem", { name: "A blank pattern" })).toBeFocused();
  await press("Enter");
  await expect(button(page, "2: b")).toHaveAttribute("aria-pressed", "true");
  await tabTo(roll);
  await press("Mod+v Mod+Shift+ArrowDown Mod+d");
  await expectSource(ide, "~C4 _ -  A#3");
  await press("Mod+z");
  await expectSource(
    ide,
    `  (pattern a
    (channel 0 - A#4 _ _  _ - ~C5 _  - - - -  - - - -)
    (channel 0 - - - -  - - - -  - - - -  - - - -)
    (channel 1 C2 _ - -  - - - -  - - - -  - - - -)
    (channel 1 - - - -  - - - -  - - - -  - - - -)
    (channel 2 kick _ hat _  snare _ - -  - - - -  - - - -)
    (channel 2 - - - -  - - - -  - - - -  - - - -))
  (pattern b
    (channel 0 A#3 _ _ _  - ~C4 _ -  - - - -  - - - -)`,
  );
  await expectToHear(page, 230, () => press("Space"));
  await press("Space");
  await expect(button(page, "Stop theme")).toBeHidden();

  await expectSameAsNode(ide, (tab) => command(`Show ${tab}`), command);
});

async function editAsItPlays(ide) {
  const { page } = ide;
  const source = `(let beat (* 2 1))
(defmusic hum (speed beat) ; computed
  (pattern a (channel 0 A4 _))
  (pattern b (channel 0 A3 _) (channel 1 A5 _)))
`;
  await ide.open({ files: { [MAIN]: `${source}(defsfx bad (notes H9))` }, query: "paused" });
  const lenses = page.locator(".codelens-decoration").getByRole("button");
  // The editor makes its lenses anew after each change, and a click on one that is being replaced is lost.
  await expect(lenses).toHaveText([/Play/, /Edit tune/, /Play/, /Edit effect/]);
  await lenses.nth(2).click();
  await expect(ide.notices).toContainText("H9 is not a note");
  await ide.setSource(`${source}(definstrument good)`);
  await expect(lenses).toHaveText([/Play/, /Edit tune/, /Play/, /Edit instrument/]);
  await expectToHear(page, 440, () => lenses.first().click());
  await expect(lenses.first()).toHaveText(/Stop/);
  await lenses.nth(1).click();
  const channel = (number) => page.getByRole("group", { name: `Channel ${number}` });
  await expectToHear(page, 880, () => channel(1).getByRole("button", { name: "Solo" }).click());
  await channel(1).getByRole("button", { name: "Solo" }).click();
  await expectToHear(page, 220, () => channel(1).getByRole("button", { name: "Mute" }).click());
  await button(page, "Loop pattern").click();
  await page.getByRole("application", { name: "Piano roll" }).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+Shift+ArrowUp");
  // Ten ticks are more than the note that is tried, and more than the pattern.
  await page.waitForFunction(
    () => window.heard.length > 10 && window.heard.slice(-10).every((hz) => hz === 880),
    undefined,
    { polling: POLL_MS },
  );
  await expectSource(ide, source.replace("A4", "A5"));
  await expect(page.locator(".sound-playhead").first()).toBeVisible();
  // The roll follows a note that is moved far.
  for (const way of ["Up", "Down"]) {
    for (let octave = 0; octave < 2; octave++) await page.keyboard.press(`ControlOrMeta+Shift+Arrow${way}`);
    await expect(page.locator(".sound-note", { hasText: way === "Up" ? "A7" : "A5" })).toBeInViewport();
  }

  // The next part starts from what is on disk, so this last edit must have got there.
  await page.keyboard.press("Alt+ArrowUp");
  await expectSource(ide, source.replace("A4", "A#5"));

  await ide.view("Play");
  await button(page, "Stop hum").click();
  await expect(button(page, "Stop hum")).toBeHidden();
  await ide.view("Make");
  await (await ide.panel("Sound")).getByRole("button", { name: "Play" }).click();
  await ide.panel("Code");
  await ide.focusEditor();
  await expect(button(page, "Stop hum")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "Stop hum")).toBeHidden();
}

async function changeVoice(ide) {
  const { page } = ide;
  const tune = "(defmusic hum (pattern a (voice 0 (volume 9 6)) (channel 0 - - - -)))";
  await ide.setSource(`(definstrument good)\n${tune}`);
  const panel = await ide.panel("Sound");
  await button(page, "Voice").click();
  await panel.getByRole("slider", { name: "Volume" }).press("ArrowRight");
  await expectSource(ide, "(volume 10 7)");

  // The browser's own list cannot be clicked, so this is the press that opens it.
  const point = async (select: Locator) => {
    await select.dispatchEvent("pointerdown");
    await select.focus();
  };
  const [instrument, key] = ["Instrument of channel 0", "Key"].map((name) => panel.getByLabel(name, { exact: true }));
  const roll = panel.getByRole("application", { name: "Piano roll" });
  await point(instrument);
  await instrument.selectOption("good");
  await expect(roll).toBeFocused();
  await point(key);
  await page.keyboard.press("d");
  await expectSource(ide, "(channel 0 E");
  await key.press("ArrowDown");
  await expectSource(ide, "(key C major)");
  await expect(key).toBeFocused();

  const before = ide.onDisk(MAIN);
  await panel.getByRole("combobox", { name: "Sound" }).selectOption({ label: "good" });
  await ide.choose("More", "Delete");
  await expect(page.getByRole("dialog")).toContainText("It is used by hum");
  await button(page, "Delete").click();
  await expectOnDisk(ide).not.toContain("good");
  await page.keyboard.press("ControlOrMeta+z");
  await expectOnDisk(ide).toBe(before);
}

async function importMidi(ide) {
  const { page } = ide;
  const before = ide.onDisk(MAIN);
  await ide.drop({ name: "page.mid", content: "<html>" });
  await expect(ide.notices).toContainText("page.mid is not a MIDI file");
  await ide.drop(fileURLToPath(new URL("fixtures/little-march.mid", import.meta.url)));
  const dialog = page.getByRole("dialog", { name: "Import little-march.mid" });
  const dropped = dialog.getByRole("region", { name: "What is dropped" });
  await expect(dropped).toContainText("Chords (strings) is left out");
  await dialog.getByRole("combobox", { name: /^Channel 2/ }).selectOption({ index: 3 });
  await expect(dropped).toContainText("Kit (drums) is left out");
  await expectToHear(page, undefined, () => button(page, "Listen").click());
  await button(page, "Add the tune").click();
  await expect(page.getByRole("application", { name: "Piano roll" })).toContainText("C4+4+7");
  await expect(button(page, "Stop the import")).toBeHidden();
  await expectSource(ide, "(defmusic little-march (bpm 112)");
  await page.keyboard.press("ControlOrMeta+z");
  await expectOnDisk(ide).toBe(before);
}

test("a tune is edited as it plays, and another is imported", async ({ ide }) => {
  await test.step("edits are heard, with mute, solo and loop, and it can be stopped from anywhere", () =>
    editAsItPlays(ide));
  await test.step("Volume moves a list, lists give the keys back, and an instrument in use is deleted", () =>
    changeVoice(ide));
  await test.step("a dropped MIDI file becomes a tune in one step of undo, and a bad one is refused", () =>
    importMidi(ide));
});
