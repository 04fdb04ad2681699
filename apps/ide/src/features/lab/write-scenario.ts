import { type Edit, eachNode, headOf, type Node, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import type { Catalogue } from "@amberdeck/emulator/session";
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
import { clausesOfScenario, clausesOfSubject, type Setting, scenarioText, seedsEdit } from "./scenario-text.ts";
import type { Result } from "./store.ts";

/** As `defscenario` takes them. */
const LARGEST_SEED = 2 ** 24 - 1;
const MOST_SEEDS = 10_000;

type Scenario = Catalogue["scenarios"][number];

function textOf(file: string | undefined): { readonly file: string; readonly text: string } {
  const text = file === undefined ? undefined : readText(file);
  if (file === undefined || text === undefined) throw new Error(`${file ?? "The cart"} cannot be edited here.`);
  return { file, text };
}

/** Where a scenario is written. Throws if a macro makes it. */
function findForm({ name, span }: Scenario): ReturnType<typeof textOf> & { readonly form: Node } {
  const { file, text } = textOf(span?.file);
  const source = new Source(file, text);
  const start = span && source.offsetAt(span);
  let form: Node | undefined;
  const visit = (node: Node): void => {
    if (node.start === start && headOf(node) === "defscenario") form = node;
  };
  for (const top of parse(source).forms) eachNode(top, visit);
  if (!form) throw new Error(`A macro makes the defscenario of ${name}: change it at ${file}:${span?.line}.`);
  return { file, text, form };
}

function scenarioNamed(name: string): Scenario | undefined {
  return useMachine.getState().outline.scenarios.find((each) => each.name === name);
}

/** The sliders that were moved when the seeds were played, as the cart with that prefix names them. */
function settingsOf({ plan }: Result, lead: string): Setting[] {
  return (plan.setup.tunables ?? []).flatMap(([short, value]): Setting[] => {
    const full = sliderName(short);
    return full.startsWith(lead) ? [[full.slice(lead.length), value]] : [];
  });
}

/** A new scenario goes after the one that was played, or else at the end of the cart. */
async function editFor(
  result: Result,
  lead: string,
  name: string,
  seeds: readonly number[],
): Promise<Edit & { file: string }> {
  const subject = deckSubject(result.choices.subject);
  const played = subject.kind === "scenario" ? scenarioNamed(subject.name) : undefined;
  const known = scenarioNamed(lead + name);
  const original = played && findForm(played);
  if (original && known === played) return { file: original.file, ...seedsEdit(original.form, seeds) };
  const settings = settingsOf(result, lead);
  const start = original ? clausesOfScenario(original.text, original.form, settings) : clausesOfSubject(subject);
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
  if (seeds.length > MOST_SEEDS || seeds.some((seed) => Math.abs(seed) > LARGEST_SEED))
    throw new Error("A scenario holds up to 10,000 seeds, each from -16,777,215 to 16,777,215.");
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
    check: (text) =>
      /^\p{L}[\p{L}\p{N}_-]*$/u.test(text)
        ? undefined
        : "Start with a letter, and use only letters, digits and dashes.",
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
  editFile(file, [edit]);
  await upToDate();
  const pick = { label: "Pick it", run: () => startSubject({ kind: "scenario", name: lead + name }) };
  toast(`The scenario ${name} is in ${file}.`, { action: pick });
}
