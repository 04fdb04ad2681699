import { wholeCodeOf } from "@amberdeck/cart-lisp/signature";
import { VERBS } from "@amberdeck/cart-lisp/verbs";
import { expect, it } from "vitest";
import { Gauge } from "../fit/index.ts";
import { placeOfExample, staged } from "./testing/examples.ts";
import { cartOf, play, run } from "./testing/play.ts";

it.each(VERBS.map((entry) => [entry.name, entry] as const))("the example of %s runs", (name, entry) => {
  const { gives } = entry.example;
  const code = wholeCodeOf(entry.example);
  const source = staged(code, placeOfExample(entry));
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
