import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { isRecordingName, type Recording, recordingsIn } from "@amberdeck/lab/playtest";
import { cartPathOf } from "../../disk/cart-folder.ts";
import { readWhole } from "../../disk/read.ts";
import { WrongCall } from "../../terminal/failure.ts";
import type { PlaytestOptions } from "./command.ts";
import { isReportReplay } from "./report-folder.ts";

const OF_EACH_RECORDING = ["games", "sweep", "seed", "init", "args", "deck", "scenario", "campaign"] as const;

export interface RecordingFiles {
  readonly recordings: readonly Recording[];
  /** Of the files that they came from. */
  readonly paths: readonly string[];
}

function readRecording(folder: string, path: string): Recording {
  const file = path.replaceAll(sep, "/");
  try {
    return { file, bytes: readWhole(join(folder, path)) };
  } catch (error) {
    if (!(error instanceof WrongCall)) throw error;
    return { file, bytes: new Uint8Array(), unreadable: error.message };
  }
}

/** The replays and playtest files in and under a folder, by name. */
function namesIn(folder: string): string[] {
  // An earlier report inside the folder holds copies of some recordings, which must not count twice. A folder
  // that has nothing else is being asked about for those very replays.
  const isCopy = (file: string): boolean => {
    const report = dirname(dirname(file));
    return (
      dirname(file) !== "." && isReportReplay(cartPathOf(report, file)) && existsSync(join(folder, report, "games.csv"))
    );
  };
  const found = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (file) => isRecordingName(file) && !/(^|[\\/])\./.test(file),
  );
  if (found.length === 0) throw new WrongCall(`${folder} holds no .replay or .playtest.json file`);
  return (found.every(isCopy) ? found : found.filter((file) => !isCopy(file))).sort();
}

/** The recordings that `--replays` names: those of one file, or of a folder. */
export function readRecordings(path: string, options: PlaytestOptions): RecordingFiles {
  const clash = OF_EACH_RECORDING.find((name) => options[name] !== undefined);
  if (clash) throw new WrongCall(`--${clash} cannot go with --replays, since each recording has its own`);
  if (options.bot === undefined && (options.think ?? options.maxTicks) !== undefined)
    throw new WrongCall("--think and --max-ticks cannot go with --replays, unless a --bot plays the same boards");
  const [folder, names] = statSync(path).isFile() ? [dirname(path), [basename(path)]] : [path, namesIn(path)];
  const recordings = recordingsIn(names.map((name) => readRecording(folder, name)));
  if (recordings.length === 0) throw new WrongCall(`${path} holds no game`);
  return { recordings, paths: names.map((name) => join(folder, name)) };
}
