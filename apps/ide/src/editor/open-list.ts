const NOT_CODE = /;.*|"(?:\\[\s\S]|[^\\"])*"/g;

/** Whether some Lisp opens more lists than it closes. */
export function hasOpenList(text: string): boolean {
  const code = text.replace(NOT_CODE, "");
  return code.split("(").length > code.split(")").length;
}
