import type { Breakpoint } from "@amberdeck/emulator/debugger";
import { ask } from "../../machine/client.ts";
import { afterEdits } from "../../machine/loading.ts";
import { useMachine } from "../../machine/store.ts";
import { onProjectChange, readText } from "../../project/index.ts";
import { askText, toast, toastError } from "../../widgets/index.ts";
import { stoppableLine } from "./stoppable-line.ts";

export async function setBreakpoints(breakpoints: readonly Breakpoint[]): Promise<void> {
  useMachine.setState({ breakpoints });
  await afterEdits(() => ask((host) => host.setBreakpoints(useMachine.getState().breakpoints)));
}

/** A file that is renamed takes its breakpoints along. It is known by its bytes, which are the same object. */
export function followRenames(): void {
  onProjectChange(({ id, files }, before) => {
    const { breakpoints } = useMachine.getState();
    if (id !== before?.id || breakpoints.every(({ file }) => files.has(file))) return;
    const renamed = (old: string): string =>
      [...files].find(([path, bytes]) => !before.files.has(path) && bytes === before.files.get(old))?.[0] ?? old;
    const moved = breakpoints.map((each) => (files.has(each.file) ? each : { ...each, file: renamed(each.file) }));
    if (moved.some(({ file }, i) => file !== breakpoints[i].file)) setBreakpoints(moved).catch(toastError);
  });
}

function locate(file: string, wanted: number): { line: number; found?: Breakpoint; others: Breakpoint[] } {
  const { breakpoints } = useMachine.getState();
  const at = (line?: number): Breakpoint | undefined =>
    breakpoints.find((each) => each.file === file && each.line === line);
  const line = at(wanted) ? wanted : stoppableLine(readText(file) ?? "", wanted);
  if (line === undefined) throw new Error("There is no form to stop at on this line or after it.");
  const found = at(line);
  return { line, found, others: breakpoints.filter((each) => each !== found) };
}

export async function toggleBreakpoint(file: string, wanted: number): Promise<void> {
  const { line, found, others } = locate(file, wanted);
  await setBreakpoints(found ? others : [...others, { file, line }]);
}

export async function askCondition(file: string, wanted: number): Promise<void> {
  const { line, found, others } = locate(file, wanted);
  const title = `Breakpoint at ${file}:${line}`;
  const text = await askText({
    title,
    label: "Stop when this is true",
    initial: found?.condition ?? "t",
    confirm: "Set",
  });
  if (text === undefined) return;
  const breakpoint = { file, line, condition: text === "t" ? undefined : text };
  await setBreakpoints([...others, breakpoint]);
  const doubt = await doubtAbout(breakpoint);
  const action = { label: "Edit it", run: () => askCondition(file, line) };
  if (doubt) toast(`The condition at ${file}:${line} may never be true: ${doubt}`, { kind: "warning", action });
}

/** A name that is not bound is nil and no error, so a misspelt one would just never stop the deck. */
export async function doubtAbout({ file, line, condition }: Breakpoint): Promise<string | undefined> {
  if (!condition) return undefined;
  const { conditionFaults } = await import("../language/client.ts");
  return (await conditionFaults(file, line, condition))[0];
}
