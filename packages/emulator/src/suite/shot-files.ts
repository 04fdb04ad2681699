// Which of a cart's files are its replays, their goldens, and what failed shots left behind.
import { type CartFiles, folderOf, foldPath } from "../cart/index.ts";
import { shotNames } from "../replay/index.ts";

/** The images that a failed shot leaves beside its golden, as `NAME.ROLE.png`. */
export const FAILURE_IMAGES = ["expected", "actual", "diff"] as const;

const FAILURE_IMAGE = new RegExp(`^replays/.*\\.(${FAILURE_IMAGES.join("|")})\\.png$`, "i");

/** The cart's own replays, in order. */
export function replayPaths(files: CartFiles): string[] {
  return [...files.keys()].filter((path) => /^replays\/.*\.replay$/i.test(path)).sort();
}

export function goldenPath(replay: string, shot: string): string {
  return `${folderOf(replay)}/${shot}.png`;
}

/** Makes a test for whether a path is the golden of any of the cart's shots, whether or not that file exists yet. */
export function goldenTest(files: CartFiles): (path: string) => boolean {
  const goldensOf = (replay: string): string[] =>
    shotNames(files.get(replay) ?? new Uint8Array()).map((shot) => foldPath(goldenPath(replay, shot)));
  const goldens = new Set(replayPaths(files).flatMap(goldensOf));
  return (path) => goldens.has(foldPath(path));
}

/** The images that failed shots left among the files. A golden is never one, even that of a shot named `boss.diff`. */
export function shotLeftovers(files: CartFiles): Set<string> {
  const suspects = [...files.keys()].filter((path) => FAILURE_IMAGE.test(path));
  if (suspects.length === 0) return new Set();
  const isGolden = goldenTest(files);
  return new Set(suspects.filter((path) => !isGolden(path)));
}
