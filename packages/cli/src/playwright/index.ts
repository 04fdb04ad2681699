import { readFileSync } from "node:fs";
import { compareFrames } from "@amberdeck/emulator/media";
import { expect as baseExpect, test as baseTest, type ExpectMatcherState, type TestInfo } from "@playwright/test";
import type * as Api from "./api.ts";
import { PageDeck } from "./deck.ts";
import { checkGolden } from "./golden.ts";

export const test: typeof Api.test = baseTest.extend<{ deck: Api.Deck }>({
  deck: ({ page }, use, info) => use(new PageDeck(page, info)),
});

/** Frames are the same on every system, so a golden's name does not get Playwright's `-linux` or `-darwin`. */
function goldenPath(info: TestInfo, name: string): string {
  const { snapshotSuffix } = info;
  info.snapshotSuffix = "";
  const path = info.snapshotPath(`${name.replace(/\.png$/, "")}.png`);
  info.snapshotSuffix = snapshotSuffix;
  return path;
}

export const expect: typeof Api.expect = baseExpect.extend({
  // Playwright's own image comparison forgives what looks like anti-aliasing, and so would pass a moved pixel.
  async toMatchFrame(this: ExpectMatcherState, deck: Api.Deck, name: string) {
    const info = test.info();
    if (info.project.ignoreSnapshots) return { pass: !this.isNot, message: () => "" };
    const golden = goldenPath(info, name);
    const actual = await deck.png();
    if (this.isNot) {
      const same = (await compareFrames(readFileSync(golden), actual)) === null;
      return { pass: same, message: () => `the frame is ${golden}, and should not be` };
    }
    const problem = await checkGolden(info, golden, actual);
    return { pass: problem === undefined, message: () => problem ?? "" };
  },
});
