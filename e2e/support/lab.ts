import { expect, type Locator, type Page } from "@playwright/test";

/** Where each question is: its tab, and its button there if the tab has several. */
const QUESTIONS = {
  play: ["Difficulty", "Is it fair?"],
  scenarios: ["Difficulty", "Does it get harder?"],
  campaign: ["Difficulty", "How long to progress?"],
  seeds: ["Seeds"],
  rank: ["Tuning", "What matters most?"],
  sweep: ["Tuning", "What does it do?"],
  target: ["Tuning", "What should it be?"],
  people: ["People"],
};

/** Drives the designer's view. */
export class LabPage {
  readonly panel: Locator;
  readonly results: Locator;
  /** The bar that names the game on the timeline. */
  readonly game: Locator;

  constructor(readonly page: Page) {
    this.panel = page.getByRole("region", { name: "Playtest lab" });
    this.results = this.region("Results");
    this.game = this.region("Open game");
  }

  region(name: string): Locator {
    return this.panel.getByRole("region", { name, exact: true });
  }

  button(name: string | RegExp): Locator {
    return this.panel.getByRole("button", { name, exact: true });
  }

  /** A bot's line in the overview. */
  run(bot: string): Locator {
    return this.panel.getByRole("group", { name: "Runs" }).getByRole("button", { name: new RegExp(`^${bot} `) });
  }

  async ask(question: keyof typeof QUESTIONS): Promise<void> {
    const [name, button] = QUESTIONS[question];
    await this.panel.getByRole("tab", { name }).click();
    if (button) await this.button(button).click();
  }

  async pick(name: string, label: string): Promise<void> {
    await this.panel.getByRole("combobox", { name, exact: true }).selectOption({ label });
  }

  /** Picks what is played, in the display's menu. */
  async start(name: string): Promise<void> {
    await this.page.getByRole("button", { name: /^Start: / }).click();
    await this.page.getByRole("menu").locator(".truncate").getByText(name, { exact: true }).click();
  }

  /** Types numbers into fields, by their names. */
  async type(numbers: Record<string, number>): Promise<void> {
    for (const [name, number] of Object.entries(numbers)) {
      const field = this.page.getByRole("textbox", { name, exact: true });
      await field.fill(`${number}`);
      await field.press("Enter");
    }
  }

  /** Asks the question on show, and waits for the whole answer. */
  async play(): Promise<void> {
    const start = this.button(/^(Simulate [\d,]+ \w+|Find the value|Rank the tunables)$/);
    await start.click();
    await expect(start).toBeVisible({ timeout: 60_000 });
  }

  /** Drops files, each a name and a text, on the lab. */
  async drop(files: readonly (readonly string[])[]): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, text] of all) transfer.items.add(new File([text], name));
      return transfer;
    }, files);
    await this.panel.dispatchEvent("drop", { dataTransfer });
  }

  async download(item: RegExp): Promise<void> {
    await this.button("Download").click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }
}
