import { expect, test } from "vitest";
import { listeningOf } from "./listening.ts";
import { cartOf, play, press } from "./testing/play.ts";

const surface = (kind, clauses, more = "") => play(`${more} (defsurface s ${kind} ${clauses}) (push-surface 's)`);
const DIGITS = "PAD-0 PAD-1 PAD-2 PAD-3 PAD-4 PAD-5 PAD-6 PAD-7 PAD-8 PAD-9";

test.each([
  ["a key that it names", "(when (is key 'CAR) (print 1))", "", "CAR"],
  ["a key that its function names", "(act key)", "(defn act (k) (is k 'INFO))", "INFO"],
  ["a key that its macro names", "(fires? key)", "(defmacro fires? (k) `(is ,k 'LINK))", "LINK"],
  ["all arrows for one in a table", "(get key ways)", "(define ways '((PAD-4 . -1)))", "PAD-2 PAD-4 PAD-6 PAD-8"],
  ["all digits, which hides the code", "(is key (car code))", "(define code '(PAD-7 PAD-1))", DIGITS],
  ["the digits and EVAL if it reads the key's name", "(print key)", "", `${DIGITS} EVAL`],
  ["EVAL if any key will do", "(print 1)", "", "EVAL"],
])("an on-key hears %s", (_, body, more, keys) => {
  const { heard } = listeningOf(surface("mode", `(on-key (key class ms) ${body})`, more));
  expect(heard.toSorted()).toEqual(keys.split(" ").sort());
});

test("a disabled command keeps its place, and an on-key that only refuses adds no key", () => {
  const session = surface("mode", `(command CDR nil 1) (command CAR "GO" 1) (on-key (key class ms) (print "no"))`);
  expect(listeningOf(session)).toEqual({ commanded: ["CDR", "CAR"], heard: [], steers: false });
});

test("an experience steers only if it reads the trackpoint, and not under the pause menu", () => {
  expect(listeningOf(surface("experience", "(on-tick () (print 1))")).steers).toBe(false);
  const session = surface("experience", "(on-tick () (fly))", "(defn fly () (pointer-dx))");
  expect(listeningOf(session).steers).toBe(true);
  press(session, "SYS");
  expect(listeningOf(session).steers).toBe(false);
});

test("an edit that begins to read the trackpoint makes the open surface steer", () => {
  const source = (body) => `(defn fly () ${body}) (defsurface s experience (on-tick () (fly))) (push-surface 's)`;
  const session = play(source("1"));
  expect(listeningOf(session).steers).toBe(false);
  session.reload(cartOf(source("(pointer-dx)")));
  expect(listeningOf(session).steers).toBe(true);
});
