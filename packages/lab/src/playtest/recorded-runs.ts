import { dealGames, keepBusy, type Table } from "./dealing.ts";
import { type Arm, botArm, type Plan } from "./plan.ts";
import { type ArmResults, Runs, type Watching } from "./pool.ts";
import { isJson, type Recorded, type Recording, type RecordingRules } from "./recordings.ts";

/** What stands for the bot in the runs of playtest files' games, and in the run of `.replay` files. */
const PEOPLE = "people";
const REPLAYS = "replays";

function armOf(recording: Recording, { surface, tunables }: RecordingRules): Arm {
  const { testimony } = recording;
  const scenario = testimony?.scenario ?? undefined;
  const start =
    scenario === undefined ? { surface: surface === undefined ? undefined : { name: surface } } : { scenario };
  return { bot: testimony || isJson(recording) ? PEOPLE : REPLAYS, setup: { tunables, ...start }, maxTicks: Infinity };
}

const isSameArm = (one: Arm, other: Arm): boolean =>
  one.bot === other.bot && one.setup.scenario === other.setup.scenario;

/** The runs that the recordings make: people's in each scenario, and that of the plain replays. */
export function recordedArms({ recordings, rules }: Recorded): Arm[] {
  const readable = recordings.filter(({ unreadable }) => unreadable === undefined);
  const arms: Arm[] = [];
  for (const arm of (readable.length > 0 ? readable : recordings).map((each) => armOf(each, rules)))
    if (!arms.some((known) => isSameArm(known, arm))) arms.push(arm);
  return arms;
}

/** The bots that play the recordings' boards. */
type Rivals = Pick<Plan, "bots" | "maxTicks" | "think">;

/** For each scenario, an arm for each bot, with every board that anyone played there, once. */
function rivalArms(recorded: readonly ArmResults[], plan: Rivals): Arm[] {
  const scenarios = new Map(recorded.map(({ arm: { setup } }) => [setup.scenario, setup]));
  return [...scenarios.values()].flatMap((setup) => {
    const games = recorded.flatMap(({ arm, games }) => (arm.setup.scenario === setup.scenario ? games : []));
    const boards = [...new Set(games.flatMap(({ board }) => board ?? []))];
    return boards.length === 0 ? [] : plan.bots.map((bot) => botArm(bot, { setup, boards }, plan));
  });
}

/** Plays every game in the recordings, and then the bots on the same boards. The runs are scenario by scenario. */
export async function playRecordings(
  tables: readonly Table[],
  recorded: Recorded,
  rivals: Rivals = { bots: [], maxTicks: 0 },
  { onProgress }: Watching = {},
): Promise<ArmResults[]> {
  const { recordings, rules } = recorded;
  const runs = await Runs.open(tables);
  const people = recordedArms(recorded).map((arm) => runs.begin(arm, true));
  const place = ({ arm }: ArmResults): number =>
    people.findIndex((run) => run.arm.setup.scenario === arm.setup.scenario);
  const byScenario = (all: readonly ArmResults[]): ArmResults[] => all.toSorted((a, b) => place(a) - place(b));
  let dealt = 0;
  let done = 0;
  const playOne = async (table: Table, index: number): Promise<boolean> => {
    const { problem, ...batch } = await table.playRecording(recordings[index], index, rules);
    // A file that cannot be read has no run of its own.
    const run = people.find(({ arm }) => isSameArm(arm, armOf(recordings[index], rules))) ?? people[0];
    runs.add(run, batch);
    if (problem) run.problems.push(problem);
    done++;
    return onProgress?.(byScenario(runs.all), done) === true;
  };
  await keepBusy(tables, (table) => (dealt < recordings.length ? playOne(table, dealt++) : undefined));
  const arms = done < recordings.length ? [] : rivalArms(runs.inOrder(), rivals);
  const bots = arms.map((arm) => runs.begin(arm));
  await dealGames(tables, arms, 0, {
    onBatch: (index, batch) => runs.add(bots[index], batch),
    onProgress: (played) => onProgress?.(byScenario(runs.all), done + played),
  });
  return byScenario(runs.inOrder());
}
