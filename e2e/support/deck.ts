import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, type Page } from "@playwright/test";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const sampleCart = (name: string) => path(`../../packages/emulator/src/session/fixtures/${name}`);
export const shippedCart = (name: string) => path(`../../public/carts/${name}`);

/** Runs the built command, and gives what it prints. */
export async function amberdeck(...words: string[]) {
  return (await promisify(execFile)(process.execPath, [path("../../dist/amberdeck.js"), ...words])).stdout;
}

export const report = (page: Page) => page.evaluate(() => window.amberdeck.report());

/** Runs ticks through the page's hook; the first taps the keys. */
export function step(page: Page, ticks: number, ...keys: string[]) {
  return page.evaluate(
    async ([count, names]) => {
      for (const name of names) await window.amberdeck.key(name, "tap");
      await window.amberdeck.step(count);
    },
    [ticks, keys] as const,
  );
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Types a tick into the timeline. */
export async function goToTick(page: Page, tick: number) {
  const field = page.getByRole("textbox", { name: "Tick", exact: true });
  await field.fill(`${tick}`);
  await field.press("Enter");
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveAttribute("aria-valuenow", `${tick}`);
  await field.blur();
}

/** The colour of the canvas at a pixel of the deck's screen. */
export function colourAt(page: Page, x: number, y: number) {
  return page.getByLabel("Deck display", { exact: true }).evaluate(
    (canvas: HTMLCanvasElement, [left, top]) => {
      const scale = canvas.width / 1024;
      return [
        ...canvas
          .getContext("2d")
          .getImageData(left * scale, top * scale, 1, 1)
          .data.slice(0, 3),
      ];
    },
    [x, y],
  );
}
