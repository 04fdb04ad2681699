import { type Analysed, analyse, type CartText, type Memo } from "./analyse.ts";
import { type Completions, completionsAt } from "./help/completion.ts";
import { expansionAt, type MacroExpansion } from "./help/expand.ts";
import { type Hover, hoverAt } from "./help/hover.ts";
import { definitionsOf, familyOf, meaningsOf, mentionsOf, shownAt, symbolAt, treeOf } from "./help/navigation.ts";
import { type OutlineEntry, outlineOf } from "./help/outline.ts";
import { type Refusal, renamable, rename } from "./help/rename.ts";
import { type SignatureHelp, signatureHelpAt } from "./help/signature-help.ts";
import type { Diagnostic } from "./program/findings.ts";
import type { Mention, Survey } from "./program/survey.ts";
import { formatEdits } from "./syntax/format.ts";
import type { SymbolNode } from "./syntax/node.ts";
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

/** All that an editor or the command line may ask about one state of a cart's code. The code may be broken. */
export class Analysis {
  private readonly analysed: Analysed;
  private readonly survey: Survey;

  /** With the memo of an earlier state, the work on what has not changed is spared. */
  constructor(cart: CartText, before?: Memo) {
    this.analysed = analyse(cart, before);
    this.survey = this.analysed.survey;
  }

  get memo(): Memo {
    const { trees, trials } = this.analysed;
    return { trees, trials };
  }

  get diagnostics(): Diagnostic[] {
    return this.survey.findings.all.toSorted(inOrder);
  }

  /** How many diagnostics were left out, for being past the most that are kept of their severity. */
  get omitted(): number {
    return this.survey.findings.omitted;
  }

  /** `trigger` is the character that made the editor ask, if the author did not. */
  completions(at: FilePosition, trigger?: string): Completions | undefined {
    return this.at(at, (tree, offset) => completionsAt(this.analysed, tree, offset, trigger === " "));
  }

  signatureHelp(at: FilePosition): SignatureHelp | undefined {
    return this.at(at, (tree, offset) => signatureHelpAt(this.survey, tree, offset));
  }

  hover(at: FilePosition): Hover | undefined {
    return this.at(at, (tree, offset) => hoverAt(this.survey, tree, offset));
  }

  definitions(at: FilePosition): FileRange[] {
    const things = this.mentionsAt(at).flatMap(({ thing }) => (thing ? meaningsOf(this.survey, thing) : []));
    return referencesTo([...new Set(things)].flatMap(definitionsOf));
  }

  references(at: FilePosition): NameReference[] {
    return referencesTo([...familyOf(this.survey, this.mentionsAt(at))].flatMap(({ mentions }) => mentions));
  }

  /** The name that a rename here would change. */
  renamable(at: FilePosition): (FileRange & { readonly name: string }) | Refusal {
    const node = this.symbolAt(at);
    const family = renamable(this.survey, node);
    return family instanceof Set && node ? { ...rangeOf(node), name: node.value } : (family as Refusal);
  }

  rename(at: FilePosition, name: string): FileEdit[] | Refusal {
    return rename(this.analysed, this.symbolAt(at), name);
  }

  expansion(at: FilePosition): MacroExpansion | undefined {
    return this.at(at, (tree, offset) => expansionAt(this.survey, tree, offset));
  }

  /** Ever wider expressions round a place. */
  selections(at: FilePosition): FileRange[] {
    return (
      this.at(at, (tree, offset) => expressionsAround(tree, offset).map((each) => tree.source.rangeOf(each))) ?? []
    );
  }

  outline(file: string): OutlineEntry[] {
    const tree = treeOf(this.survey, file);
    return tree ? outlineOf(this.survey, tree) : [];
  }

  /** A file that cannot be read is left as it is, since its indentation is the best clue to what it lacks. */
  format(file: string, lines?: Pick<FileRange, "line" | "endLine">): FileEdit[] | Refusal {
    const tree = treeOf(this.survey, file);
    if (!tree) return [];
    if (tree.broken.length > 0) return { refused: `Mend the syntax errors in ${file} first.` };
    const edits = formatEdits(tree.source.text).map((edit) => tree.source.editOf(edit));
    return lines ? edits.filter(({ endLine }) => lines.line <= endLine && endLine <= lines.endLine) : edits;
  }

  private at<T>(at: FilePosition, look: (tree: Tree, offset: number) => T): T | undefined {
    const tree = treeOf(this.survey, at.file);
    return tree && look(tree, tree.source.offsetAt(at));
  }

  private symbolAt(at: FilePosition): SymbolNode | undefined {
    return this.at(at, symbolAt);
  }

  private mentionsAt(at: FilePosition): Mention[] {
    const node = this.symbolAt(at);
    return node ? mentionsOf(this.survey, node) : [];
  }
}
