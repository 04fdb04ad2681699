import { type Edit, type Node, withLineEndsOf } from "@amberdeck/cart-lisp/analysis/syntax";
import type { Catalogue } from "@amberdeck/emulator/session";
import {
  clausesOfScenario,
  clausesOfStart,
  nameProblem,
  scenarioForm,
  scenarioText,
  seedsEdit,
  seedsProblem,
  settingsFor,
} from "@amberdeck/lab/scenario-text";
import { counted } from "@amberdeck/runtime/fault";
import { editFile } from "../../editor/index.ts";
import { useMachine } from "../../machine/index.ts";
import { upToDate } from "../../machine/loading.ts";
import { startSubject } from "../../machine/start-with.ts";
import { outlineMatchesSource } from "../../machine/write-tunable.ts";
import { currentProject, readText } from "../../project/index.ts";
import { askChoice, askText, toast } from "../../widgets/index.ts";
import { deckSubject, sliderName } from "./deck.ts";
import { atSideTable } from "./play/tables.ts";
import type { Result } from "./store.ts";

type Scenario = Catalogue["scenarios"][number];

function textOf(file: string | undefined): { readonly file: string; readonly text: string } {
  const text = file === undefined ? undefined : readText(file);
  if (file === undefined || text === undefined) throw new Error(`${file ?? "The cart"} cannot be edited here.`);
  return { file, text };
}

/** Where a scenario is written. Throws if a macro makes it. */
function findForm(scenario: Scenario): ReturnType<typeof textOf> & { readonly form: Node } {
  const { name, span } = scenario;
  const { file, text } = textOf(span?.file);
  const form = scenarioForm(scenario, text);
  if (!form) throw new Error(`A macro makes the defscenario of ${name}: change it at ${file}:${span?.line}.`);
  return { file, text, form };
}

function scenarioNamed(name: string): Scenario | undefined {
  return useMachine.getState().outline.scenarios.find((each) => each.name === name);
}

/** A new scenario goes after the one that was played, or else at the end of the cart. */
async function editFor(
  result: Result,
  lead: string,
  name: string,
  seeds: readonly number[],
): Promise<Edit & { file: string }> {
  const { kind, ...subject } = deckSubject(result.choices.subject);
  const played = kind === "scenario" ? scenarioNamed(subject.name) : undefined;
  const known = scenarioNamed(lead + name);
  const original = played && findForm(played);
  if (original && known === played) return { file: original.file, ...seedsEdit(original.form, seeds) };
  const moved = (result.plan.setup.tunables ?? []).map(([short, value]) => [sliderName(short), value] as const);
  const settings = settingsFor(lead, moved);
  const start = original
    ? clausesOfScenario(original.text, original.form, settings)
    : clausesOfStart(kind === "surface" || kind === "mission" ? { kind, ...subject } : undefined);
  const text = scenarioText(name, start, settings, seeds);
  if (known) {
    const { file, form } = findForm(known);
    return { file, start: form.start, end: form.end, text };
  }
  if (original) {
    // A comment on the same line stays with the original.
    const rest = /^[ \t]*;[^\r\n]*/.exec(original.text.slice(original.form.end))?.[0] ?? "";
    const end = original.form.end + rest.length;
    return { file: original.file, start: end, end, text: `\n\n${text}` };
  }
  const last = textOf(await atSideTable(currentProject().files, (table) => table.lastSource()));
  return { file: last.file, start: last.text.trimEnd().length, end: last.text.length, text: `\n\n${text}\n` };
}

/** Asks for a name, and writes a scenario that starts as the result's games did, on these seeds. It is one step of undo. */
export async function writeScenario(result: Result, seeds: readonly number[]): Promise<void> {
  const problem = seedsProblem(seeds);
  if (problem) throw new Error(problem);
  await outlineMatchesSource();
  const subject = deckSubject(result.choices.subject);
  if (subject.kind !== result.choices.subject.kind)
    throw new Error(`The cart no longer has ${result.choices.subject.name}.`);
  const prefix = subject.kind === "scenario" ? scenarioNamed(subject.name)?.prefix : undefined;
  const lead = prefix ? `${prefix}/` : "";
  const name = await askText({
    title: `Keep ${counted(seeds.length, "seed")} as a scenario`,
    label: "Its name",
    initial: subject.kind === "cart" ? "starred" : `${subject.name.split("/").at(-1)}-starred`,
    confirm: "Write it into the cart",
    check: nameProblem,
  });
  if (name === undefined) return;
  if (scenarioNamed(lead + name)) {
    const message =
      lead + name === subject.name
        ? `${name} will then be played on these seeds alone.`
        : `${name} will then start as ${subject.name} does, on these seeds.`;
    if (!(await askChoice({ title: `Change the scenario ${name}?`, message, choices: ["Change it"] }))) return;
  }
  await outlineMatchesSource();
  const { file, ...edit } = await editFor(result, lead, name, seeds);
  editFile(file, [{ ...edit, text: withLineEndsOf(textOf(file).text, edit.text) }]);
  await upToDate();
  const pick = { label: "Pick it", run: () => startSubject({ kind: "scenario", name: lead + name }) };
  toast(`The scenario ${name} is in ${file}.`, { action: pick });
}
