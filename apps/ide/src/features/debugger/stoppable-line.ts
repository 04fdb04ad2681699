/** The head of a function or a handler, up to its parameters: nothing in it runs when the function is called. */
const HEAD =
  /^\s*\((?:(?:defn|defmacro|defbot|deftask|deflistener)\b[^()]*\([^()]*\)|(?:on-[a-z]+|commit)\s*\([^()]*\)|command\s+(?:\([^()]*\))?)/;

/** The first line from `line` on with a form that can be stopped at. Lines count from 1. */
export function stoppableLine(source: string, line: number): number | undefined {
  const code = source.replace(/"(?:\\.|[^"\\])*"|;[^\r\n]*/gs, (text) => text.replace(/[^\r\n]/g, ""));
  const found = code.split(/\r\n?|\n/).findIndex((text, i) => i >= line - 1 && text.replace(HEAD, "").includes("("));
  return found < 0 ? undefined : found + 1;
}
