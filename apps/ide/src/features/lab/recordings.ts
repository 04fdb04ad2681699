import { ONE_CART } from "@amberdeck/emulator/cart";
import { isRecordingName, type Recording } from "@amberdeck/lab/playtest";
import { wholeProject } from "../../project/index.ts";
import { formatSize, pickFiles, toast } from "../../widgets/index.ts";
import { keepResult, restored } from "./keeping.ts";
import { ask, cancel } from "./play/ask.ts";
import { choose, setFor, useLab } from "./store.ts";

const MOST_BYTES = 8 * ONE_CART.bytes;

/** Such as `run.replay (2)`, or `NAME.playtest (2).json`, which is still named as a playtest file. */
function copyName(file: string, copy: number): string {
  return file.replace(/(\.json)?$/i, ` (${copy})$1`);
}

/** Many people's files come with the same name: each is kept, unless it is the very same recording. */
async function add(added: readonly Recording[]): Promise<void> {
  await restored();
  const all = new Map(useLab.getState().chosen.recordings?.map(({ file, bytes }) => [file, bytes]));
  for (const { file, bytes } of added) {
    const isOther = (known?: Uint8Array): boolean =>
      known !== undefined && (known.length !== bytes.length || known.some((byte, i) => byte !== bytes[i]));
    let name = file;
    for (let copy = 2; isOther(all.get(name)); copy++) name = copyName(file, copy);
    all.set(name, bytes);
  }
  choose({ recordings: [...all.keys()].sort().map((file) => ({ file, bytes: all.get(file) as Uint8Array })) });
  useLab.setState({ question: "recordings", showsTurns: false });
  await ask("recordings");
}

export async function addRecordings(files: readonly File[]): Promise<void> {
  const replays = files.filter(({ name }) => isRecordingName(name));
  const others = files.filter(({ name }) => !isRecordingName(name)).map(({ name }) => name);
  const size = replays.reduce((sum, file) => sum + file.size, 0);
  if (size > MOST_BYTES)
    throw new Error(`The lab takes 256 MB of replays at a time, and these are ${formatSize(size)}.`);
  if (others.length > 0)
    toast(`Left out, as not .playtest.json or .replay files: ${others.join(", ")}`, { kind: "warning" });
  if (replays.length === 0) return;
  const read = async (file: File): Promise<Recording> => ({
    file: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  await add(await Promise.all(replays.map(read)));
}

export async function pickRecordings(): Promise<void> {
  await addRecordings(await pickFiles({ accept: ".replay,.json", multiple: true }));
}

export async function addCartRecordings(): Promise<void> {
  const own = [...(await wholeProject()).files].filter(([name]) => isRecordingName(name));
  if (own.length === 0) throw new Error("The cart has no .replay file of its own.");
  await add(own.map(([file, bytes]) => ({ file, bytes })));
}

export async function clearRecordings(): Promise<void> {
  cancel("recordings");
  choose({ recordings: [] });
  setFor("recordings", "results", undefined);
  await keepResult("recordings", undefined);
}
