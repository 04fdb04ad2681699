import { eachNode, headOf, itemsOf, type Node, nameOf, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { editFile } from "../editor/index.ts";
import { readText } from "../project/index.ts";
import { upToDate } from "./loading.ts";
import { useMachine } from "./store.ts";

/** Where a tunable's default is written. Throws if there is no such text to change. */
function findDefault(name: string): { readonly file: string; readonly node: Node } {
  const { outline, entry } = useMachine.getState();
  const scenario = outline.scenarios.find((each) => each.name === entry.scenario);
  if (scenario?.tunables.some(([set]) => set === name))
    throw new Error(
      `The scenario ${scenario.name} sets ${name}, so a new default would change nothing here. Edit its defscenario.`,
    );
  const span = outline.tunables.find((tunable) => tunable.name === name)?.span;
  if (!span) throw new Error(`The cart has no deftunable named ${name}.`);
  const { file } = span;
  const text = readText(file);
  if (text === undefined) throw new Error(`The deftunable of ${name} is in ${file}, which cannot be edited here.`);

  const source = new Source(file, text);
  const start = source.offsetAt(span);
  let node: Node | undefined;
  const visit = (form: Node): void => {
    const [, written, value] = itemsOf(form);
    // A used cart's tunable has that cart's prefix here, and none in its own source.
    const isNamed = `/${name}`.endsWith(`/${nameOf(written)}`);
    if (form.start === start && headOf(form) === "deftunable" && isNamed) node = value;
  };
  for (const form of parse(source).forms) eachNode(form, visit);
  if (!node) throw new Error(`A macro makes the deftunable of ${name}: change its default at ${file}:${span.line}.`);
  return { file, node };
}

/** Settles when the places in the deck's outline are those of the source as it stands. Rejects if they cannot be. */
export async function outlineMatchesSource(): Promise<void> {
  await upToDate();
  const { refusal, onOldCode } = useMachine.getState();
  if (refusal) throw new Error(`Mend the error in ${refusal.file} first: the deck is playing older code.`);
  if (onOldCode) throw new Error("The timeline is at a time before the latest edit. Play on, or go to its end, first.");
}

/** Writes numbers as the defaults of tunables, all or none, as one step of the editor's undo. */
export async function writeTunables(values: readonly (readonly [name: string, value: number])[]): Promise<void> {
  await outlineMatchesSource();
  const edits = values.map(([name, value]) => {
    const { file, node } = findDefault(name);
    return { file, start: node.start, end: node.end, text: String(value) };
  });
  for (const file of new Set(edits.map((edit) => edit.file)))
    editFile(
      file,
      edits.filter((edit) => edit.file === file),
    );
  await upToDate();
}

export function writeTunable(name: string, value: number): Promise<void> {
  return writeTunables([[name, value]]);
}
