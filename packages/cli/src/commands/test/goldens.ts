import { rmSync } from "node:fs";
import { join } from "node:path";
import type { ReplayResult, ShotResult } from "@amberdeck/emulator/suite";
import { writeWhole } from "../../disk/write.ts";

const ROLES = ["expected", "actual", "diff"] as const;

/** What one run of a cart's tests does on disk about its shots. */
export class Goldens {
  readonly written: string[] = [];
  /** For each golden, the first shot that this run matched with it or wrote to it. */
  private readonly claims = new Map<string, ShotResult>();
  private readonly failed = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly update: boolean,
  ) {}

  /** Accepts the shot or leaves its images to look at. Gives what is wrong with it, if anything. */
  settle(shot: ShotResult, { failures }: ReplayResult): string | undefined {
    const key = shot.golden.normalize().toLowerCase();
    const claim = this.claims.get(key);
    const agreed = claim ? Buffer.compare(claim.png, shot.png) === 0 : shot.difference === null;
    const accepted = !agreed && !claim && this.update && failures.length === 0;
    if (accepted) {
      writeWhole(join(this.folder, shot.golden), shot.png);
      this.written.push(join(this.folder, shot.golden));
    }
    if (agreed || accepted) {
      if (!claim) this.claims.set(key, shot);
      if (!this.failed.has(key)) this.leave(shot, []);
      return undefined;
    }
    this.failed.add(key);
    this.leave(shot, [shot.expected, shot.png, shot.difference?.image]);
    const see = `see ${this.imagePath(shot, shot.difference?.image ? "diff" : "actual")}`;
    if (claim) return `${claim.place.file}:${claim.place.line} has this name for another frame; ${see}`;
    const remedy = this.update ? "it is written once the rest of the replay passes" : "--update accepts it";
    return `${shot.difference?.summary}; ${see}; ${remedy}`;
  }

  private imagePath({ golden }: ShotResult, role: (typeof ROLES)[number]): string {
    return join(this.folder, golden.replace(/\.png$/i, `.${role}.png`));
  }

  /** Puts these images beside the golden, in the order of the roles, and takes away any that are older. */
  private leave(shot: ShotResult, images: readonly (Uint8Array | undefined)[]): void {
    for (const [i, role] of ROLES.entries()) {
      const image = images[i];
      if (image) writeWhole(this.imagePath(shot, role), image);
      else rmSync(this.imagePath(shot, role), { force: true });
    }
  }
}
