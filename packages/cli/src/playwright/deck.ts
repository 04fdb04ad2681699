import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type CartFiles, gatherCarts } from "@amberdeck/emulator/cart";
import type { ReplayHook } from "@amberdeck/exporter";
import type { DeckHook } from "@amberdeck/runtime/browser";
import type { DeckKey } from "@amberdeck/runtime/input";
import type { Page, TestInfo } from "@playwright/test";
import { openCart } from "../disk/cart.ts";
import { pageOf } from "../disk/page.ts";
import { describeAt } from "../terminal/excerpt.ts";
import type { Deck, LoadOptions, Report } from "./api.ts";
import { checkGolden } from "./golden.ts";

declare const window: { amberdeck: DeckHook & ReplayHook };

let loads = 0;

/** Drives the exported player. The page is handed to the browser directly, so no server or network is involved. */
export class PageDeck implements Deck {
  private loaded: { readonly files: CartFiles; readonly allowErrors: boolean } | undefined;

  constructor(
    private readonly page: Page,
    private readonly info: TestInfo,
  ) {}

  async load(cart: string, { seed = 1, allowErrors = false }: LoadOptions = {}): Promise<void> {
    // The page names the files of other carts by their gathered paths, and so do its errors.
    const files = await gatherCarts((await openCart(cart)).files);
    const body = await pageOf(files);
    // An origin of its own gives each load empty storage, and so a new deck.
    const url = `http://deck-${++loads}.localhost/?paused&seed=${seed}`;
    await this.page.route(
      ({ href }) => href === url,
      (route) => route.fulfill({ body, contentType: "text/html; charset=utf-8" }),
    );
    await this.page.goto(url);
    this.loaded = { files, allowErrors };
    await this.checkRunning();
  }

  async step(ticks = 1): Promise<void> {
    await this.player.evaluate((count) => window.amberdeck.step(count), ticks);
    await this.checkRunning();
  }

  tap(key: DeckKey): Promise<void> {
    return this.player.evaluate((name) => window.amberdeck.key(name, "tap"), key);
  }

  down(key: DeckKey): Promise<void> {
    return this.player.evaluate((name) => window.amberdeck.key(name, "down"), key);
  }

  up(key: DeckKey): Promise<void> {
    return this.player.evaluate((name) => window.amberdeck.key(name, "up"), key);
  }

  point(dx: number, dy: number): Promise<void> {
    return this.player.evaluate(([x, y]) => window.amberdeck.point(x, y), [dx, dy]);
  }

  async play(replay: string): Promise<void> {
    const { failures, shots } = await this.player.evaluate(
      async ({ file, bytes }) => {
        const played = await window.amberdeck.play(file, Uint8Array.from(bytes));
        return { ...played, shots: played.shots.map((shot) => ({ ...shot, png: [...shot.png] })) };
      },
      { file: replay, bytes: [...readFileSync(replay)] },
    );
    const files = new Map([...(this.loaded?.files ?? []), [replay, readFileSync(replay)]]);
    const problems = failures.map((failure) => describeAt(failure, files));
    for (const shot of this.info.project.ignoreSnapshots ? [] : shots) {
      const problem = await checkGolden(
        this.info,
        join(dirname(replay), `${shot.name}.png`),
        Uint8Array.from(shot.png),
      );
      if (problem) problems.push(describeAt({ ...shot.place, message: `at tick ${shot.tick}, ${problem}` }, files));
    }
    if (problems.length > 0) throw new Error(problems.join("\n"));
  }

  report(): Promise<Report> {
    return this.player.evaluate(() => window.amberdeck.report() as Promise<Report>);
  }

  async png(): Promise<Uint8Array> {
    return Buffer.from(await this.player.evaluate(async () => [...(await window.amberdeck.png())]));
  }

  private get player(): Page {
    if (!this.loaded) throw new Error("no cart is loaded: call deck.load first");
    return this.page;
  }

  private async checkRunning(): Promise<void> {
    const error = await this.player.evaluate(async () => ((await window.amberdeck.report()) as Report).error);
    if (error && this.loaded && !this.loaded.allowErrors) throw new Error(describeAt(error, this.loaded.files));
  }
}
