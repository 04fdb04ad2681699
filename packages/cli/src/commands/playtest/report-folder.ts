import type { FolderKind } from "../../output/folder.ts";

const HEAD_BYTES = 4096;
const REPLAY_PATH = /^replays\/\d+-[\w.=-]*-game-\d+\.replay$/;

/** How each of a report's files is named, and how it begins. */
const FILES: readonly (readonly [name: RegExp, head: RegExp])[] = [
  [/^report\.html$/, /^<!doctype html><html lang="en">.*\n.*Content-Security-Policy.*\n<title>Playtest of /],
  [/^games\.csv$/, /^bot,(scenario,)?(round,)?(set\..*,)?game,seed,ending,/],
  [REPLAY_PATH, /\(replay [12]/],
];

/** Whether a path, from a report's folder, is one that a report gives to a replay. */
export function isReportReplay(path: string): boolean {
  return REPLAY_PATH.test(path);
}

/** What `--out` writes. A report that was unpacked from the IDE's zip has no receipt, and is known by its look. */
export const REPORT_FOLDER: FolderKind = {
  name: "a playtest",
  takes: /^(report\.html|games\.csv|replays)$/,
  recognises: (name, bytes) => {
    const head = bytes.toString("utf8", 0, HEAD_BYTES);
    return FILES.some(([names, heads]) => names.test(name) && heads.test(head));
  },
};
