import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { violationsOn } from "./axe.ts";

/** A path on disk, or a name with its content. */
type Dropped = string | { name: string; content: string | Uint8Array };

const ALWAYS_TABBED = ["Code", "Art", "Sound", "Explore", "Lab"];

/** Drives one tab of the IDE as a user would, by role and text. */
export class IdePage {
  readonly display: Locator;
  /** The lines of the editor that are in sight. */
  readonly source: Locator;
  readonly notices: Locator;
  readonly files: Locator;

  constructor(readonly page: Page) {
    this.display = page.getByLabel("Deck display", { exact: true });
    this.source = page.locator(".editor-host .view-lines").first();
    this.notices = page.getByRole("region", { name: "Notices" });
    this.files = page.getByRole("navigation", { name: "Files" });
  }

  async view(name: "Play" | "Make" | "Balance"): Promise<void> {
    await this.page.getByRole("group", { name: "View" }).getByRole("button", { name }).click();
  }

  /** Opens a menu by its button, and chooses the entry whose name begins so. */
  async choose(menu: string, entry: string): Promise<void> {
    await this.page.getByRole("button", { name: menu, exact: true }).click();
    await this.page
      .getByRole("menu")
      .locator(".menu-item")
      .filter({ hasText: new RegExp(`^${entry}`) })
      .first()
      .click();
  }

  /** Shows a panel by its tab, or from the Panels menu if it has none yet, and gives it. */
  async panel(title: string): Promise<Locator> {
    const name = new RegExp(`^${title}`, "i");
    const tab = this.page.getByRole("tab", { name });
    if (ALWAYS_TABBED.includes(title) || (await tab.isVisible())) await tab.click();
    else await this.choose("Panels", title);
    const panel = this.page.getByRole("tabpanel", { name });
    await expect(panel).toBeVisible();
    return panel;
  }

  /** Runs a command from the palette. */
  async command(title: string): Promise<void> {
    await this.page.getByRole("button", { name: "Commands" }).click();
    await this.page.getByRole("dialog").getByRole("combobox").fill(title);
    await this.page.getByRole("option", { name: title }).first().click();
  }

  async openFile(path: string): Promise<void> {
    await this.page.keyboard.press("ControlOrMeta+p");
    await this.page.getByRole("dialog").getByRole("combobox").fill(path);
    await this.page.getByRole("option", { name: path, exact: true }).click();
    await expect(this.page.getByRole("heading", { name: path, exact: true })).toBeVisible();
  }

  async focusEditor(): Promise<void> {
    await expect(this.source).toBeVisible();
    await this.page.getByRole("textbox", { name: /^Source/ }).focus();
  }

  /** Puts the cursor at a line and column of the file on show. */
  async goTo(line: number, column = 1): Promise<void> {
    await this.focusEditor();
    await this.page.keyboard.press("Control+g");
    await expect(this.page.locator(".quick-input-widget input[type=text]")).toBeFocused();
    await this.page.keyboard.type(`${line}:${column}`);
    await this.page.keyboard.press("Enter");
    await expect(this.page.getByText(`Line ${line}, column ${column}`, { exact: true })).toBeVisible();
  }

  /**
   * Points at a word of the source until its hover shows, and gives the hover. Monaco drops a mouse move that meets a
   * line due to be redrawn. A hand sends many moves, but Playwright sends one.
   */
  async hover(word: Locator): Promise<Locator> {
    const shown = this.page.locator(".monaco-hover").filter({ visible: true });
    await expect(async () => {
      await word.hover();
      await expect(shown).toBeVisible({ timeout: 2000 });
    }).toPass({ timeout: 15_000 });
    return shown;
  }

  /** Pastes at the cursor, so that no bracket is closed and no line indented. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.activeElement?.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    }, text);
  }

  /** Replaces all the text of the file on show. */
  async setSource(text: string): Promise<void> {
    await this.focusEditor();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.paste(text);
  }

  /** All the text of the file on show. It is left selected. */
  async sourceText(): Promise<string> {
    await this.focusEditor();
    await this.page.keyboard.press("ControlOrMeta+a");
    return this.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      document.activeElement?.dispatchEvent(
        new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true }),
      );
      return clipboardData.getData("text/plain");
    });
  }

  /** Goes through the notices that are waiting, until one with this text is on show. */
  async showNotice(text: string): Promise<void> {
    const more = this.notices.getByRole("button", { name: /^\d+ more$/ });
    await expect(async () => {
      if (await more.isVisible()) await more.click();
      await expect(this.notices).toContainText(text, { timeout: 500 });
    }).toPass({ timeout: 15_000 });
  }

  async saved(): Promise<void> {
    await expect(this.page.getByRole("contentinfo").getByText(/^Saved/)).toBeVisible();
  }

  /** Drops files or folders on the window. */
  drop(...dropped: Dropped[]): Promise<void> {
    return this.dropOn(this.page.locator("header").first(), ...dropped);
  }

  /** Drags files or folders in from the disk, with the browser's own drag events, and lets go on reaching `target`. */
  async dropOn(target: Locator, ...dropped: Dropped[]): Promise<void> {
    const files = dropped.map((file) => {
      if (typeof file === "string") return resolve(file);
      const path = test.info().outputPath(`dropped-${randomUUID()}`, file.name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, file.content);
      return path;
    });
    await expect(target).toBeVisible();
    const box = (await target.boundingBox()) as { x: number; y: number; width: number; height: number };
    const data = { items: [], files, dragOperationsMask: 1 };
    const browser = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver"] as const)
      await browser.send("Input.dispatchDragEvent", { type, data, x: 1, y: 1 });
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await browser.send("Input.dispatchDragEvent", { type: "drop", data, ...middle });
    await browser.detach();
  }

  /** Gives the file that `action` makes the page download. */
  async downloaded(action: () => Promise<unknown>): Promise<{ name: string; content: Buffer }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }

  /** Fails if axe finds a serious or critical fault in what is on show. */
  async expectAccessible(): Promise<void> {
    const violations = await violationsOn(this.page);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }

  /** Fails if a control is clipped by the window, or by a box that cannot be scrolled to it. */
  async expectNothingCutOff(): Promise<void> {
    const cutOff = await this.page.evaluate(() => {
      const isClipped = (control: Element, from: "left" | "top", to: "right" | "bottom") => {
        const box = control.getBoundingClientRect();
        for (let outer = control.parentElement; outer; outer = outer.parentElement) {
          const style = getComputedStyle(outer);
          const overflow = from === "left" ? style.overflowX : style.overflowY;
          if (overflow === "auto" || overflow === "scroll") return false;
          const edge = outer.getBoundingClientRect();
          if (overflow !== "visible" && (box[from] < edge[from] - 1 || box[to] > edge[to] + 1)) return true;
        }
        return false;
      };
      return [...document.querySelectorAll("button, input, select, canvas, kbd, [role=slider]")]
        .filter((control) => control.checkVisibility() && !control.closest(".monaco-editor"))
        .filter((control) => isClipped(control, "left", "right") || isClipped(control, "top", "bottom"))
        .map((control) => control.ariaLabel ?? control.textContent);
    });
    expect(cutOff).toEqual([]);
  }
}
