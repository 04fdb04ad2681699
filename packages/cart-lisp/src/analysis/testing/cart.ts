import { Analysis } from "../analysis.ts";
import { applyEdits, Source } from "../syntax/source.ts";

const MAIN = "main.lsp";

/** Analyses one source, or several by path. A `¦` in one of them is the cursor. */
export function cart(sources, more = {}) {
  const given = Object.entries<string>(typeof sources === "string" ? { [MAIN]: sources } : sources);
  const files = new Map(given.map(([path, text]) => [path, new Source(path, text.replace("¦", ""))]));
  const [file, text] = given.find(([, each]) => each.includes("¦")) ?? given[0];
  const analysis = new Analysis({ sources: [...files.values()], ...more });
  for (const { manifest } of more.art ?? []) files.set(manifest.path, new Source(manifest.path, manifest.text));
  const extentOf = ({ file, line, column, endLine, endColumn }) => ({
    start: files.get(file).offsetAt({ line, column }),
    end: files.get(file).offsetAt({ line: endLine, column: endColumn }),
  });
  return {
    analysis,
    at: { file, ...files.get(file).positionAt(Math.max(0, text.indexOf("¦"))) },
    textAt: (range) => files.get(range.file).text.slice(extentOf(range).start, extentOf(range).end),
    /** A file's text after the edits. */
    edited(edits, path = MAIN) {
      const own = edits.filter((edit) => edit.file === path).map((edit) => ({ ...extentOf(edit), text: edit.text }));
      return applyEdits(files.get(path).text, own);
    },
  };
}

/** Each diagnostic as `severity code: the text that it marks`. */
export function findings(sources, more = {}) {
  const { analysis, textAt } = cart(sources, more);
  return analysis.diagnostics.map((each) => `${each.severity} ${each.code}: ${textAt(each)}`);
}
