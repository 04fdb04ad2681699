import { counted } from "@amberdeck/runtime/fault";
import { CHANNELS } from "@amberdeck/runtime/sound";
import { clausesNamed } from "../survey/def-forms.ts";
import { inserting } from "../survey/findings.ts";
import type { ClauseUse, Survey } from "../survey/survey.ts";

/** A quick fix writes no more rests than this. */
const MOST_RESTS = 64;

interface Line {
  readonly channel: number;
  readonly length: number;
  readonly last: ClauseUse;
}

function channelOf({ parts }: ClauseUse): number | undefined {
  const node = parts[0]?.[0];
  return node?.kind === "number" ? node.value : undefined;
}

function linesOf(block: ClauseUse): Line[] {
  return CHANNELS.flatMap((channel) => {
    const clauses = clausesNamed(block, "channel").filter((each) => channelOf(each) === channel);
    const length = clauses.reduce((sum, { parts }) => sum + (parts[1]?.length ?? 0), 0);
    return length === 0 ? [] : { channel, length, last: clauses[clauses.length - 1] };
  });
}

/** `block` is a pattern, with the voices of its tune in `wider`, or else a tune. */
function checkLengths({ findings }: Survey, block: ClauseUse, wider: readonly ClauseUse[]): void {
  const voices = [...wider, ...clausesNamed(block, "voice")];
  if ([...voices, ...clausesNamed(block, "channel")].some((each) => channelOf(each) === undefined)) return;
  const lines = linesOf(block);
  const [longest] = lines.toSorted((a, b) => b.length - a.length);
  for (const { channel, length, last } of lines) {
    const repeats = voices.some((each) => channelOf(each) === channel && clausesNamed(each, "repeat").length > 0);
    const missing = longest.length - length;
    if (repeats ? longest.length % length === 0 : missing === 0) continue;
    const both = `channel ${channel} has ${counted(length, "note")} and channel ${longest.channel} has ${longest.length}`;
    const message = repeats
      ? `${both}, so its last repeat is cut off after ${counted(longest.length % length, "note")}`
      : `${both}, so it is silent for the last ${counted(missing, "note")}; add rests, or (repeat) to its voice`;
    const canFill = !repeats && missing <= MOST_RESTS;
    const fix = inserting(
      last.parts[1].at(-1)?.end ?? last.node.end - 1,
      " -".repeat(canFill ? missing : 0),
      "Add rests",
    );
    findings.warn(last.node.items[0], "uneven-channels", message, canFill ? fix : undefined);
  }
}

/** Reports the channels of a tune whose lengths do not fit together. */
export function checkTunes(survey: Survey): void {
  for (const tune of survey.clauses.values()) {
    if (tune.def.name !== "defmusic") continue;
    // Nothing follows the end of a jingle, so its channels may stop when they like.
    if (clausesNamed(tune, "once").length === 0) checkLengths(survey, tune, []);
    const voices = clausesNamed(tune, "voice");
    for (const pattern of clausesNamed(tune, "pattern")) checkLengths(survey, pattern, voices);
  }
}
