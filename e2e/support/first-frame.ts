import type { Page } from "@playwright/test";
import { serveSite } from "./static-site.ts";

export const FIRST_FRAME_BUDGET = 400_000;

interface Visit {
  title: string;
  /** All that the page and its workers asked for before the first frame. */
  files: { path: string; gzipped: number }[];
  gzipped: number;
  monacoFirst: boolean;
  frameMs: number;
  editorMs: number;
}

/** Makes a first visit to the built IDE. */
export async function visitFirstFrame(page: Page): Promise<Visit> {
  const site = await serveSite("/");
  try {
    await page.goto(site.url);
    await page.locator(".view-line").first().waitFor();
    await page.waitForFunction(() => performance.getEntriesByName("first-frame").length > 0);
    const [origin, frame, editor] = await page.evaluate(() => [
      performance.timeOrigin,
      performance.getEntriesByName("first-frame")[0].startTime,
      performance.now(),
    ]);
    const early = new Map(
      site.sent.filter(({ time }) => time < Math.floor(origin + frame)).map((file) => [file.path, file]),
    );
    const files = [...early].map(([path, file]) => ({ path, gzipped: file.gzipped() }));
    return {
      title: await page.title(),
      files,
      gzipped: files.reduce((sum, { gzipped }) => sum + gzipped, 0),
      monacoFirst: files.some(({ path }) => path.includes("monaco")),
      frameMs: Math.round(frame),
      editorMs: Math.round(editor),
    };
  } finally {
    await site.stop();
  }
}
