import { type Fix, replacing } from "../survey/findings.ts";
import type { Survey, WrittenCall } from "../survey/survey.ts";
import type { Node } from "../syntax/node.ts";
import { textOf } from "../syntax/source.ts";

/** As C's printf would see it: flags, a width, a precision and a letter. */
const DIRECTIVE = /%(?:%|([-+#0]*)(\d*)(\.\d+)?([a-zA-Z]))/g;
const KNOWN = /^%[%duxcs]$/;

function padded(match: RegExpExecArray, at: { start: number; end: number }, value: Node | undefined): Fix | undefined {
  const [, flags, width, precision, letter] = match;
  if (!value || value.madeBy || precision || !/^[-0]?$/.test(flags) || !width || !"duxs".includes(letter))
    return undefined;
  const pad = flags === "-" ? "pad-right" : "pad-left";
  const text = letter === "x" ? `(format "%x" ${textOf(value)})` : `(str ${textOf(value)})`;
  const call = `(${pad} ${text} ${width}${flags === "0" ? ' "0"' : ""})`;
  return {
    title: `Pad with ${pad}`,
    edits: [
      { ...at, text: "%s" },
      { start: value.start, end: value.end, text: call },
    ],
  };
}

/** `format` copies what it does not know, and takes nil for a value that is missing. */
export function checkFormat({ findings }: Survey, { node, args: [text, ...values] }: WrittenCall): void {
  if (text?.kind !== "string") return;
  let count = 0;
  let allKnown = true;
  for (const match of (text.madeBy ? text.value : textOf(text)).matchAll(DIRECTIVE)) {
    const [directive, , , , letter] = match;
    if (directive === "%%") continue;
    const value = values[count++];
    if (KNOWN.test(directive)) continue;
    allKnown = false;
    const start = text.start + match.index;
    const extent = { start, end: start + directive.length };
    const at = text.madeBy ? text : { ...text, ...extent };
    if (directive.length > 2) {
      const message = `format has no widths, so ${directive} is printed as it stands; use pad-left or pad-right`;
      findings.warn(at, "format", message, padded(match, extent, value));
    } else {
      const message = `format knows %d %u %x %c %s and %%, so ${directive} is printed as it stands`;
      findings.warn(at, "format", message, "fig".includes(letter) ? replacing(extent, "%d") : undefined);
    }
  }
  if (!allKnown || count === values.length) return;
  const outcome = count > values.length ? "nil is printed for the rest" : "the rest are dropped";
  findings.warn(node, "format", `the text has places for ${count} and is given ${values.length}; ${outcome}`);
}
