import { type Memo, surveyWith } from "../analyse.ts";
import { localsOf } from "../survey/scope.ts";
import type { Survey } from "../survey/survey.ts";
import { writtenAs } from "../syntax/node.ts";
import { parse, type Tree } from "../syntax/parse.ts";
import { Source } from "../syntax/source.ts";

/** No file of a cart has this path. */
const CONDITION = "/condition";

/** What is wrong with the names in an expression that is to be run at a line, as a breakpoint's condition is. */
export function faultsOfCondition(survey: Survey, memo: Memo, { source }: Tree, line: number, code: string): string[] {
  const { faults } = parse(new Source(CONDITION, code));
  if (faults.length > 0) return faults.map(({ message }) => message);
  // A name counts as known if any call on the line can see it.
  const locals = [...survey.calls.values()].flatMap(({ node, place }) => {
    const written = writtenAs(node);
    const isHere = written?.source === source && source.positionAt(written.start).line === line;
    return isHere ? localsOf(place.scope).map(({ name }) => name) : [];
  });
  const text = `(fn (${[...new Set(locals)].join(" ")})\n${code}\n)`;
  const { findings } = surveyWith(survey, [...survey.cart.sources, { path: CONDITION, text }], memo);
  return findings.all
    .filter(({ file, code }) => file === CONDITION && ["unbound", "unquoted-keyword", "unknown-name"].includes(code))
    .map(({ message }) => message);
}
