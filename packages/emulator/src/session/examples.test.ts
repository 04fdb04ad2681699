import { readSource, repr, SymbolTable, toText } from "@amberdeck/cart-lisp/language";
import { wholeCodeOf } from "@amberdeck/cart-lisp/signature";
import { VERBS } from "@amberdeck/cart-lisp/verbs";
import { expect, it } from "vitest";
import { Gauge } from "../fit/index.ts";
import { cartOf, play, run } from "./testing/play.ts";

const STAGES = {
  drawing: (body) => `(defsurface stage tactical (on-draw () ${body})) (push-surface 'stage)`,
  experience: (body) => `(defsurface stage experience (on-tick () ${body})) (push-surface 'stage)`,
  commit: (body) => `(defoutcome staged (commit (o) ${body}))
    (defsurface stage mode (outcome staged) (on-enter (args) (resolve))) (push-surface 'stage)`,
};

it.each(VERBS.map((entry) => [entry.name, entry] as const))("the example of %s runs", (name, entry) => {
  const { gives, picture } = entry.example;
  const code = wholeCodeOf(entry.example);
  const forms = readSource("example", new TextEncoder().encode(code), new SymbolTable()).map(({ form }) =>
    toText(repr(form)),
  );
  const [definitions, rest] = [true, false].map((wanted) => forms.filter((form) => form.startsWith("(def") === wanted));
  const stage =
    STAGES[picture ? "drawing" : "where" in entry ? entry.where : ""] ?? ((body) => `(defn cart-init () ${body})`);
  const source = `${definitions.join("\n")} ${stage(`(print "=>" (repr (do ${rest.join("\n")})))`)}`;
  const session = run(play(source), 1);
  const measured = new Gauge(cartOf(source)).start("the example", {});
  measured.tick([]);
  expect(measured.session.report(), "on the model of the deck").toMatchObject({
    error: null,
    log: session.report().log,
  });
  for (const surface of session.catalogue().surfaces) {
    if (surface.name === "stage") continue;
    expect(
      session.evaluate(`(unless (surface-open? '${surface.name}) (push-surface '${surface.name}))`).error,
    ).toBeNull();
  }
  const { error, log } = run(session, 45).report();
  expect(error).toBeNull();
  expect(code).toContain(`(${name}`);
  if (gives !== undefined) expect(log.find((line) => line.startsWith("=> "))).toBe(`=> ${gives}`);
});
