import { Scanner } from "./scanner.ts";

/**
 * Forms and clauses that end in a body, and the lines of a replay. They are spelt out so that the Enter key need not
 * load the verb table; a test holds the two together.
 */
const HAS_BODY =
  /^(def.+|on-.+|with-.+|fn|mac|while|when|unless|case|prog1|let\*?|set|letrec|dotimes|dolist|unwind-protect|ignore-errors|condition-case|command|commit|gate|goal|phase|offer|score|moves|guess|field|animation|tile|picture|layer|voice|pattern|replay|at|after|until)$/;
const NO_NAME = /^([("'`,]|[-+]?\.?\d)/;

/** A column as it was written, and as it is laid out. */
interface Column {
  readonly written: number;
  readonly laid: number;
}

interface Open extends Column {
  /** It is quoted data, or a clause of `cond` or `case`: its first item is no function. */
  readonly plain: boolean;
  readonly quoted: boolean;
  head?: string;
  /** The items on its first line. */
  readonly items: Column[];
  /** Of all its later lines, once the first has settled it. */
  indent?: number;
}

function hasBody({ head, quoted }: Open): boolean {
  return !quoted && HAS_BODY.test(head ?? "");
}

function usualIndent(list: Open): number {
  const { head, laid, items, plain, quoted } = list;
  if (head === undefined || quoted || NO_NAME.test(head)) return laid + 1;
  return hasBody(list) ? laid + 2 : (items[1]?.laid ?? laid + (plain ? 1 : 2));
}

/** The author's own indent, if it is one of those in common use: under an item of the first line, or hanging. */
function chosenIndent(list: Open, written: number): number | undefined {
  const [head, ...rest] = list.items;
  const under = rest.find((item) => item.written === written);
  if (under) return under.laid;
  if (written === head?.written && !hasBody(list)) return head.laid;
  return written === list.written + 2 && !NO_NAME.test(list.head ?? "(") ? list.laid + 2 : undefined;
}

/** The one rule of indentation, for the formatter and for the Enter key. It is given each token in turn. */
export class Indenter {
  private readonly open: Open[] = [];
  private mark: string | undefined;

  /** The column, from 0, for a line that starts here. With the column that it has, this settles the list's style. */
  indent(written?: number): number {
    const list = this.open.at(-1);
    if (!list) return 0;
    if (written === undefined) return list.indent ?? usualIndent(list);
    list.indent ??= chosenIndent(list, written) ?? usualIndent(list);
    return list.indent;
  }

  take({ kind, token, column }: Scanner, laid: number): void {
    if (kind === "comment") return;
    const list = this.open.at(-1);
    if (kind === "close") this.open.pop();
    else if (list && list.indent === undefined && this.mark === undefined) {
      list.head ??= token;
      list.items.push({ written: column, laid });
    }
    if (kind === "open") {
      const quoted = this.mark === undefined ? list?.quoted === true : this.mark === "'";
      const plain = quoted || list?.head === "cond" || list?.head === "case";
      this.open.push({ written: column, laid, plain, quoted, items: [] });
    }
    this.mark = kind === "prefix" ? token : undefined;
  }
}

/** The column, from 0, at which a new line should start after `before`, or undefined inside a string. */
export function indentAfter(before: string): number | undefined {
  const scanner = new Scanner(before);
  const indenter = new Indenter();
  while (scanner.next()) {
    if (scanner.unclosed) return undefined;
    if (scanner.first) indenter.indent(scanner.column);
    indenter.take(scanner, scanner.column);
  }
  return indenter.indent();
}
