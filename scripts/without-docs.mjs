import { parseSync, Visitor } from "vite";

/** A Vite plugin for bundles that only play carts: it drops the verbs' help text, which only editors show. */
export const withoutDocs = {
  name: "without-docs",
  enforce: "pre",
  transform(code, id) {
    if (!id.includes("/cart-lisp/src/verbs/")) return null;
    const cuts = [];
    const visitor = new Visitor({
      Property({ key, value }) {
        const isText = value.type === "Literal" || value.type === "TemplateLiteral";
        if (key.name === "doc" && isText) cuts.unshift([value, '""']);
        if (key.name === "example" && value.type === "ObjectExpression") cuts.unshift([value, "{}"]);
      },
    });
    visitor.visit(parseSync(id, code).program);
    return cuts.reduce((text, [{ start, end }, empty]) => text.slice(0, start) + empty + text.slice(end), code);
  },
};
