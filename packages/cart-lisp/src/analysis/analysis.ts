import { type Analysed, analyse, type Memo } from "./analyse.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { type Completions, completionsAt } from "./help/completion.ts";
import { faultsOfCondition } from "./help/condition.ts";
import { expansionAt, type MacroExpansion } from "./help/expand.ts";
import { familyOf, mentionsIn } from "./help/family.ts";
import { type Hover, hoverAt } from "./help/hover.ts";
import { definitionsOf, meaningsOf, mentionsOf, shownAt, symbolAt, treeOf } from "./help/navigation.ts";
import { type OutlineEntry, outlineOf } from "./help/outline.ts";
import { type Refusal, type Renaming, rename, renamingAt } from "./help/rename.ts";
import { type SignatureHelp, signatureHelpAt } from "./help/signature-help.ts";
import type { CartText } from "./survey/cart-text.ts";
import type { Diagnostic } from "./survey/findings.ts";
import type { Mention, Survey } from "./survey/survey.ts";
import { formatEdits } from "./syntax/format.ts";
import type { Tree } from "./syntax/parse.ts";
import { type FileEdit, type FilePosition, type FileRange, rangeOf } from "./syntax/source.ts";
import { expressionsAround } from "./syntax/structure.ts";

export interface NameReference extends FileRange {
  readonly role: "define" | "assign" | "use";
}

/** The characters after which an editor should ask by itself. */
export const TRIGGERS = { completion: ["'", " "], signature: [" "] } as const;

function referencesTo(mentions: readonly Mention[]): NameReference[] {
  const references = new Map<string, NameReference>();
  for (const mention of mentions) {
    const role = mention.role === "define" || mention.role === "assign" ? mention.role : "use";
    const range = rangeOf(shownAt(mention));
    const key = `${range.file}:${range.line}:${range.column}`;
    if (role !== "use" || !references.has(key)) references.set(key, { ...range, role });
  }
  return [...references.values()].sort(inOrder);
}

function inOrder(a: FileRange, b: FileRange): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}

/** A place in a file, as one cart that loads the file sees it. */
interface Spot {
  readonly survey: Survey;
  readonly tree: Tree;
  readonly offset: number;
}

function mentionsAt({ survey, tree, offset }: Spot): Mention[] {
  const node = symbolAt(tree, offset);
  return node ? mentionsOf(survey, node) : [];
}

/**
 * All that an editor or the command line may ask about one state of a cart's code, and of the carts that it uses. The
 * code may be broken.
 */
export class Analysis {
  private readonly analysed: Analysed;

  /** With the memo of an earlier state, the work on what has not changed is spared. */
  constructor(cart: CartText, before?: Memo) {
    this.analysed = analyse(cart, before);
  }

  get memo(): Memo {
    const { trees, trials } = this.analysed;
    return { trees, trials };
  }

  get diagnostics(): Diagnostic[] {
    return diagnosticsOf(this.analysed.surveys).sort(inOrder);
  }

  /** How many diagnostics were left out, for being past the most that are kept of their severity. */
  get omitted(): number {
    return this.analysed.surveys.reduce((sum, { findings }) => sum + findings.omitted, 0);
  }

  /** `trigger` is the character that made the editor ask, if the author did not. */
  completions(at: FilePosition, trigger?: string): Completions | undefined {
    return this.at(at, ({ survey, tree, offset }) => completionsAt(survey, this.memo, tree, offset, trigger === " "));
  }

  signatureHelp(at: FilePosition): SignatureHelp | undefined {
    return this.at(at, ({ survey, tree, offset }) => signatureHelpAt(survey, tree, offset));
  }

  hover(at: FilePosition): Hover | undefined {
    return this.at(at, ({ survey, tree, offset }) => hoverAt(survey, tree, offset));
  }

  /** A name in an included file may have a definition in each cart that includes it. */
  definitions(at: FilePosition): FileRange[] {
    const things = this.spots(at).flatMap((spot) =>
      mentionsAt(spot).flatMap(({ thing }) => (thing ? meaningsOf(spot.survey, thing) : [])),
    );
    return referencesTo([...new Set(things)].flatMap(definitionsOf));
  }

  references(at: FilePosition): NameReference[] {
    const family = this.at(at, (spot) => familyOf(this.analysed.surveys, spot.survey, mentionsAt(spot)));
    return family ? referencesTo(mentionsIn(family)) : [];
  }

  /** The name that a rename here would change. */
  renamable(at: FilePosition): (FileRange & { readonly name: string }) | Refusal {
    const renaming = this.renamingAt(at);
    return "refused" in renaming ? renaming : { ...rangeOf(renaming.here), name: renaming.name };
  }

  rename(at: FilePosition, name: string): FileEdit[] | Refusal {
    const renaming = this.renamingAt(at);
    return "refused" in renaming ? renaming : rename(this.analysed, renaming, name);
  }

  expansion(at: FilePosition): MacroExpansion | undefined {
    return this.at(at, ({ survey, tree, offset }) => expansionAt(survey, tree, offset));
  }

  /** Ever wider expressions round a place. */
  selections(at: FilePosition): FileRange[] {
    return (
      this.at(at, ({ tree, offset }) => expressionsAround(tree, offset).map((each) => tree.source.rangeOf(each))) ?? []
    );
  }

  outline(file: string): OutlineEntry[] {
    return this.at({ file, line: 1, column: 1 }, ({ survey, tree }) => outlineOf(survey, tree)) ?? [];
  }

  /** A file that cannot be read is left as it is, since its indentation is the best clue to what it lacks. */
  format(file: string, lines?: Pick<FileRange, "line" | "endLine">): FileEdit[] | Refusal {
    const tree = this.at({ file, line: 1, column: 1 }, (spot) => spot.tree);
    if (!tree) return [];
    if (tree.broken.length > 0) return { refused: `Mend the syntax errors in ${file} first.` };
    const edits = formatEdits(tree.source.text).map((edit) => tree.source.editOf(edit));
    return lines ? edits.filter(({ endLine }) => lines.line <= endLine && endLine <= lines.endLine) : edits;
  }

  /** Messages about a breakpoint's condition: that it cannot be read, or has names that mean nothing at that line. */
  conditionFaults(file: string, line: number, code: string): string[] {
    const look = ({ survey, tree }: Spot): string[] => faultsOfCondition(survey, this.memo, tree, line, code);
    return this.at({ file, line, column: 1 }, look) ?? [];
  }

  /** One for each cart that loads the file, the main cart's first. */
  private spots(at: FilePosition): Spot[] {
    return this.analysed.surveys.flatMap((survey) => {
      const tree = treeOf(survey, at.file);
      return tree ? [{ survey, tree, offset: tree.source.offsetAt(at) }] : [];
    });
  }

  private at<T>(at: FilePosition, look: (spot: Spot) => T): T | undefined {
    const [spot] = this.spots(at);
    return spot && look(spot);
  }

  private renamingAt(at: FilePosition): Renaming | Refusal {
    const look = ({ survey, tree, offset }: Spot): Renaming | Refusal =>
      renamingAt(this.analysed, survey, symbolAt(tree, offset));
    return this.at(at, look) ?? { refused: `${at.file} is not one of the cart's sources.` };
  }
}
