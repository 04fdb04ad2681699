import { readSource, repr, SymbolTable, toText } from "@amberdeck/cart-lisp/language";
import type { VerbEntry, Where } from "@amberdeck/cart-lisp/verbs";

const onSurface = (clauses: string): string => `(defsurface stage ${clauses}) (push-surface 'stage)`;

const STAGES: Partial<Record<Where, (body: string) => string>> = {
  drawing: (body) => onSurface(`tactical (on-draw () ${body})`),
  "outside drawing": (body) => onSurface(`tactical (on-enter (args) ${body})`),
  experience: (body) => onSurface(`experience (on-tick () ${body})`),
  commit: (body) =>
    `(defoutcome staged (commit (o) ${body})) ${onSurface("mode (outcome staged) (on-enter (args) (resolve))")}`,
};

/** Where the example of a verb runs. One that has a picture draws, even if its own verb may be called anywhere. */
export function placeOfExample(entry: VerbEntry): Where {
  const where = "where" in entry ? entry.where : "anywhere";
  return entry.example.picture && (where === "anywhere" || where === "play") ? "drawing" : where;
}

/** A cart's source that has an example's definitions, runs the rest of it in one place, and prints `=> VALUE`. */
export function staged(code: string, where: Where): string {
  const forms = readSource("example", new TextEncoder().encode(code), new SymbolTable()).map(({ form }) =>
    toText(repr(form)),
  );
  const [definitions, rest] = [true, false].map((wanted) => forms.filter((form) => form.startsWith("(def") === wanted));
  const stage = STAGES[where] ?? ((body: string): string => `(defn cart-init () ${body})`);
  return `${definitions.join("\n")} ${stage(`(print "=>" (repr (do ${rest.join("\n")})))`)}`;
}
