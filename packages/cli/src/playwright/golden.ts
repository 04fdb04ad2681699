import { existsSync, readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { compareFrames } from "@amberdeck/emulator/media";
import type { TestInfo } from "@playwright/test";
import { writeWhole } from "../disk/write.ts";
import { OutputGuard } from "../output/guard.ts";
import { GOLDEN } from "../output/shots.ts";
import { print } from "../terminal/print.ts";

/** Before 1.66, `missing` was also what Playwright did unasked, and then a missing golden must still fail. */
function writesMissing({ config }: TestInfo): boolean {
  if (config.updateSnapshots === "missing") return config.version.localeCompare("1.66", "en", { numeric: true }) >= 0;
  return writesChanged(config.updateSnapshots);
}

function writesChanged(mode: string): boolean {
  return mode === "all" || mode === "changed";
}

/** Playwright's report shows attachments with these endings side by side, and with a slider. */
async function attach(info: TestInfo, golden: string, images: Record<string, Uint8Array | undefined>): Promise<void> {
  for (const [role, image] of Object.entries(images)) {
    if (!image) continue;
    const name = `${basename(golden, ".png")}-${role}.png`;
    writeWhole(info.outputPath(name), image);
    await info.attach(name, { path: info.outputPath(name), contentType: "image/png" });
  }
}

/** Checks a frame against its golden, or writes the golden if asked to. Gives what is wrong, if anything. */
export async function checkGolden(info: TestInfo, golden: string, actual: Uint8Array): Promise<string | undefined> {
  const expected = existsSync(golden) ? readFileSync(golden) : undefined;
  const difference = expected && (await compareFrames(expected, actual));
  if (difference === null) return undefined;
  const shown = relative(".", golden);
  if (expected ? writesChanged(info.config.updateSnapshots) : writesMissing(info)) {
    (await new OutputGuard().file("--update-snapshots", golden, GOLDEN)).write(actual);
    print(`Wrote ${shown}`);
    return undefined;
  }
  await attach(info, golden, { expected, actual, diff: difference?.image });
  if (difference) return `the frame is not ${shown}: ${difference.summary}`;
  return `there is no golden ${shown}; run with --update-snapshots to write it`;
}
