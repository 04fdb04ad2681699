const TOKEN = /;[^\n]*|"(?:\\[\s\S]|[^\\"])*("|\\?$)|[()]|,@|['`,]|[^\s()`,;]+/g;

/** Forms and clauses whose later parts are a body, and so go two columns in. Other calls line up their arguments. */
const HAS_BODY =
  /^(def.+|on-.+|fn|mac|while|do|begin|when|unless|case|prog1|let\*?|set|letrec|dotimes|dolist|unwind-protect|ignore-errors|condition-case|command|commit|gate|phase|replay|at|after|until)$/;

interface OpenList {
  column: number;
  line: number;
  head?: string;
  items: number;
  /** The column of the first argument, if that is on the list's own line. */
  argument?: number;
}

/** The column at which a new line should start after `before`, or undefined inside a string. */
export function indentAfter(before: string): number | undefined {
  const open: OpenList[] = [];
  let prefixed = false;
  for (const { 0: token, 1: closingQuote, index } of before.matchAll(TOKEN)) {
    if (token.startsWith('"') && closingQuote !== '"') return undefined;
    if (token.startsWith(";")) continue;
    if (token === ")") {
      open.pop();
      continue;
    }
    const line = before.lastIndexOf("\n", index) + 1;
    const list = open.at(-1);
    if (list && !prefixed) {
      if (list.items === 0) list.head = token;
      if (list.items === 1 && line === list.line) list.argument = index - line;
      list.items++;
    }
    prefixed = /^(,@|['`,])$/.test(token);
    if (token === "(") open.push({ column: index - line, line, items: 0 });
  }
  const list = open.at(-1);
  if (!list) return 0;
  if (list.head === undefined || /^[("'`,\d]/.test(list.head)) return list.column + 1;
  return HAS_BODY.test(list.head) ? list.column + 2 : (list.argument ?? list.column + 2);
}
