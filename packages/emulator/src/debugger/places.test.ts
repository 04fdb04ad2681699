import { expect, test } from "vitest";
import { cartOf, look } from "../session/testing/play.ts";
import { advance, GAME, lineOf, start } from "../timeline/testing/runs.ts";
import { drawnBy, profile } from "./index.ts";

const FILE = "src/main.lsp";
const EDITS = {
  "adds lines above": `\n\n\n${GAME}`,
  "also changes the forms": `\n\n${GAME.replace("(* by 2)", "(* by 3)").replace("8 200", "8 300")}`,
  "does not load": `(car 5)\n\n${GAME}`,
  "cannot be read": `\n\n${GAME} (defn`,
};

/** A run that was played, edited and then taken back to before the edit. */
function beforeEdit(edited: string) {
  const run = advance(advance(start(), 3), 5, "PAD-6");
  run.reload(cartOf(edited));
  run.seek(2);
  return run;
}

test.each(Object.entries(EDITS))("before an edit that %s, places are those of the present text", (_, edited) => {
  const run = beforeEdit(edited);
  const x = 20 + Number(look(run.session, "x"));
  expect(drawnBy(run, x + 3, 8 + 103).calls[0].span.line).toBe(lineOf(edited, "(draw-sprite"));
  const { functions, lines } = profile(run.timeline, { from: 4, to: 4 });
  expect(functions.find(({ name }) => name === "move").span.line).toBe(lineOf(edited, "(defn move"));
  expect(lines.map(({ line }) => line)).toContain(lineOf(edited, "(set trail"));

  const line = lineOf(edited, "(bump x far)");
  run.debugger.breakpoints = [{ file: FILE, line }];
  expect(advance(run, 5).debugger.stop).toMatchObject({ tick: 4, calls: [{ span: { line } }, {}] });
});

test("an error that an edit does not mend has its place in the present text", () => {
  const broken = GAME.replace("(* by 2)", "(* by 'two)");
  const run = advance(advance(start(broken), 3), 2, "PAD-6");
  for (const edited of [`\n\n${broken}`, `\n\n\n\n${broken} (defn`]) {
    run.reload(cartOf(edited));
    expect(run.debugger.stop.calls[0].span.line).toBe(lineOf(edited, "'two"));
  }
});

const WAITING = {
  after: "(defsurface s mode) (defn cart-init () (push-surface 's) (after 5 (fn () (set n (+ n BY)))))",
  "push-surface":
    "(defsurface s mode (on-enter (a) (after 5 resolve))) (defn cart-init () (push-surface 's nil (fn (o) (set n (+ n BY)))))",
};
const waiting = (code: string, by: string) => `(let n 0) ${code.replace("BY", by)}`;

test.each(Object.entries(WAITING))("mending an error in a waiting callback of %s goes on", (_, code) => {
  const run = advance(start(waiting(code, "'one")), 9);
  expect(run.session.error).not.toBeNull();
  run.reload(cartOf(waiting(code, "1")));
  expect([run.session.error, run.timeline.cursor, look(run.session, "n")]).toEqual([null, 5, "1"]);
});

test("if a replay would lose what the REPL did, the error in a mended callback says how to go on", () => {
  const run = advance(start(waiting(WAITING.after, "'one")), 2);
  run.evaluate("(set n 40)");
  advance(run, 9).reload(cartOf(waiting(WAITING.after, "1")));
  expect([run.session.error.isInOldCode, look(run.session, "n")]).toEqual([true, "40"]);
});
