import { parseSync, Visitor } from "vite";

const isText = (node) => typeof node?.value === "string" || node?.type === "TemplateLiteral";

/** A verb has `doc` and `example` among its properties. */
function verbHelp(cut) {
  return {
    Property({ key, value }) {
      if (key.name === "doc" && isText(value)) cut(value.start, value.end, '""');
      if (key.name === "example" && value.type === "ObjectExpression") cut(value.start, value.end, "{}");
    },
  };
}

/** A built-in is declared by a call with `[usage, doc, example, result]`, of which the machine needs the usage. */
function builtinHelp(cut) {
  return {
    CallExpression(call) {
      const about = call.arguments.find(({ elements }) => elements?.length === 4 && elements.every(isText));
      if (about) cut(about.elements[0].end, about.end, "]");
    },
  };
}

/** A Vite plugin for bundles that only play carts: it drops the help text, which only editors show. */
export const withoutDocs = {
  name: "without-docs",
  enforce: "pre",
  transform(code, id) {
    const [, area] = /\/cart-lisp\/src\/(verbs|language\/builtins)\//.exec(id) ?? [];
    if (!area) return null;
    const cuts = [];
    const help = area === "verbs" ? verbHelp : builtinHelp;
    new Visitor(help((start, end, text) => cuts.push({ start, end, text }))).visit(parseSync(id, code).program);
    cuts.sort((a, b) => b.start - a.start);
    return cuts.reduce((rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end), code);
  },
};
