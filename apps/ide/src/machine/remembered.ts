import { keptWithProject } from "../project/index.ts";
import { messageOf, toast } from "../widgets/index.ts";
import { type MachineState, useMachine } from "./store.ts";

const NAMES = ["seed", "entry", "breakpoints", "watches"] as const;

type Remembered = Pick<MachineState, (typeof NAMES)[number]>;

const { seed, entry, breakpoints, watches } = useMachine.getInitialState();
const USUAL: Remembered = { seed, entry, breakpoints, watches };

/** Each is kept apart, so that a watch added in one tab never undoes a breakpoint set in another. */
const KEPT = NAMES.map((name) => ({ name, kept: keptWithProject<Remembered[typeof name]>(name, 1) }));

let stopKeeping: (() => void) | undefined;

/** Brings back a project's seed, start, breakpoints and watches, and keeps each from now on. `given` wins over what was kept. */
export async function recall(project: string, given: Partial<Remembered>): Promise<void> {
  stopKeeping?.();
  const settled = new Map<string, unknown>(Object.entries({ ...USUAL, ...given }));
  useMachine.setState(Object.fromEntries(settled));
  stopKeeping = useMachine.subscribe((state) => {
    for (const { name, kept } of KEPT.filter(({ name }) => state[name] !== settled.get(name))) {
      settled.set(name, state[name]);
      kept.write(project, state[name]).catch((error) => {
        toast(`The ${name} will not outlast a reload: ${messageOf(error)}`, { kind: "warning" });
      });
    }
  });
  for (const { name, kept } of KEPT.filter(({ name }) => !(name in given))) {
    const value = await kept.read(project);
    // What the author has set meanwhile is the later word.
    if (value === undefined || settled.get(name) !== USUAL[name]) continue;
    settled.set(name, value);
    useMachine.setState({ [name]: value });
  }
}
