import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type CartFiles, foldPath } from "@amberdeck/emulator/cart";
import { FAILURE_IMAGES, goldenTest, type ReplayResult, type ShotResult } from "@amberdeck/emulator/suite";
import { writeWhole } from "../../disk/write.ts";
import type { OutputGuard } from "../../output/guard.ts";
import { GOLDEN, SHOT_IMAGE } from "../../output/shots.ts";

type FailureImages<T> = Record<(typeof FAILURE_IMAGES)[number], T>;

export interface GoldenOptions {
  /** Where the cart's paths start from. */
  readonly folder: string;
  readonly files: CartFiles;
  readonly guard: OutputGuard;
  readonly update: boolean;
}

/** What one run of a cart's tests does on disk about its shots. */
export class Goldens {
  /** The goldens that it has written. */
  readonly written: string[] = [];
  /** Every file that it has written or removed. */
  readonly touched = new Set<string>();
  /** For each golden, the first shot that this run matched with it or wrote to it. */
  private readonly claims = new Map<string, ShotResult>();
  private readonly failed = new Set<string>();
  private readonly isGolden: (path: string) => boolean;

  constructor(private readonly options: GoldenOptions) {
    this.isGolden = goldenTest(options.files);
  }

  /** Accepts the shot or leaves its images to look at. Gives what is wrong with it, if anything. */
  async settle(shot: ShotResult, { failures }: ReplayResult): Promise<string | undefined> {
    const { folder, guard, update } = this.options;
    const golden = join(folder, shot.golden);
    const key = foldPath(shot.golden);
    const claim = this.claims.get(key);
    const agreed = claim ? Buffer.compare(claim.png, shot.png) === 0 : shot.difference === null;
    const refusal = agreed || claim ? undefined : await guard.refusal(golden, GOLDEN);
    const accepted = !agreed && !claim && !refusal && update && failures.length === 0;
    if (accepted) {
      this.put(golden, shot.png);
      this.written.push(golden);
    }
    const paths = await this.imagePaths(shot);
    if (agreed || accepted) {
      if (!claim) this.claims.set(key, shot);
      if (!this.failed.has(key)) for (const role of FAILURE_IMAGES) this.put(paths[role], undefined);
      return undefined;
    }
    this.failed.add(key);
    const diff = shot.difference?.image;
    const images = { expected: diff && shot.expected, actual: shot.png, diff };
    for (const role of FAILURE_IMAGES) this.put(paths[role], images[role]);
    const see = `see ${diff ? paths.diff : paths.actual}`;
    if (claim) return `${claim.place.file}:${claim.place.line} has this name for another frame; ${see}`;
    const remedy = update ? "it is written once the rest of the replay passes" : "--update accepts it";
    return `${shot.difference?.summary}; ${see}; ${refusal ? `--update cannot write ${golden}: ${refusal}` : remedy}`;
  }

  /** `NAME.ROLE.png`; or `NAME~2.ROLE.png` and so on, if one of those names is a golden's or another file's. */
  private async imagePaths({ golden }: ShotResult): Promise<FailureImages<string>> {
    const { folder, guard } = this.options;
    const isTaken = async (name: string): Promise<boolean> => {
      const path = join(folder, name);
      return this.isGolden(name) || (existsSync(path) && (await guard.refusal(path, SHOT_IMAGE)) !== undefined);
    };
    for (let attempt = 1; ; attempt++) {
      const stem = golden.replace(/\.png$/i, attempt === 1 ? "" : `~${attempt}`);
      const names = FAILURE_IMAGES.map((role) => `${stem}.${role}.png`);
      if ((await Promise.all(names.map(isTaken))).includes(true)) continue;
      const [expected, actual, diff] = names.map((name) => join(folder, name));
      return { expected, actual, diff };
    }
  }

  /** With no image, it takes away the one that an earlier run left. */
  private put(path: string, image: Uint8Array | undefined): void {
    if (image) writeWhole(path, image);
    else rmSync(path, { force: true });
    this.touched.add(path);
  }
}
