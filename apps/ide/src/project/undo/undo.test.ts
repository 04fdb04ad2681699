import fc from "fast-check";
import { expect, test } from "vitest";
import { withFiles } from "../home.ts";
import { bytes, filesFrom, textsOf } from "../testing/tabs.ts";
import { reversal } from "./reversal.ts";
import { Steps } from "./steps.ts";

function project(texts) {
  let files = filesFrom(texts);
  const steps = new Steps();
  const write = (changes, typedIn?: string) => {
    const writes = Object.entries(changes).map(([path, text]) => ({ path, bytes: text && bytes(text) }));
    const next = withFiles(files, writes);
    steps.record(files, next, "edited", typedIn);
    files = next;
  };
  const reverse = (way, file?: string) => {
    const step = steps.next(way, file);
    const result = step && reversal(files, step, way);
    if (!result || "blockedBy" in result) return result;
    steps.turn(way, step);
    files = result.files;
    return textsOf(files);
  };
  return { steps, write, act: async (...given) => write(...given), reverse, texts: () => textsOf(files) };
}

test("files written with no wait between them go back together, and come again together", async () => {
  const { write, reverse } = project({ a: "(defn f)", b: "(f)" });
  write({ a: "(defn g)" }, "a");
  write({ b: "(g)" }, "b");
  await null;
  expect(reverse("undo", "b")).toEqual({ a: "(defn f)", b: "(f)" });
  expect(reverse("redo", "a")).toEqual({ a: "(defn g)", b: "(g)" });
});

test("a run of typing is one step, and each file is undone by itself", async () => {
  const { act, reverse, steps } = project({ a: "1", b: "1" });
  await act({ a: "12" }, "a");
  await act({ a: "123" }, "a");
  steps.endTyping();
  await act({ a: "123 4" }, "a");
  await act({ b: "12" }, "b");
  expect(reverse("undo", "a")).toEqual({ a: "123", b: "12" });
  expect(reverse("undo", "a")).toEqual({ a: "1", b: "12" });
  expect(reverse("undo", "a")).toBeUndefined();
});

test("later work in another file of a step stays, and blocks all of the step where it is in the way", async () => {
  const { act, reverse, texts } = project({ a: "(defn f)", b: "(f)\n" });
  await act({ a: "(defn g)", b: "(g)\n" });
  await act({ b: ";; new\n(g)\n" }, "b");
  expect(reverse("undo", "a")).toEqual({ a: "(defn f)", b: ";; new\n(f)\n" });
  reverse("redo", "a");
  await act({ b: ";; new\n(go)\n" }, "b");
  expect(reverse("undo", "a")).toEqual({ blockedBy: "b" });
  expect(texts()).toEqual({ a: "(defn g)", b: ";; new\n(go)\n" });
});

test("the project's undo passes over what another program wrote, and a file's own does not", () => {
  const steps = new Steps();
  steps.recordForeign(filesFrom({ a: "1", b: "1" }), filesFrom({ a: "2", b: "2", c: "new" }));
  expect([steps.next("undo"), steps.next("undo", "c")]).toEqual([undefined, undefined]);
  expect([...steps.next("undo", "a").changes.keys()]).toEqual(["a"]);
});

test("undoing every action passes through each earlier state, and redoing through each later one", async () => {
  const action = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.boolean(), { minKeys: 1 });
  const law = fc.asyncProperty(fc.array(action), async (actions) => {
    const { act, reverse, texts } = project({ a: "start" });
    const states = [texts()];
    for (const [at, deletes] of actions.entries()) {
      const changes = Object.entries(deletes).map(([path, gone]) => [
        path,
        gone && texts()[path] ? undefined : `${at}`,
      ]);
      await act(Object.fromEntries(changes));
      states.push(texts());
    }
    for (const state of states.toReversed().slice(1)) expect(reverse("undo")).toEqual(state);
    for (const state of states.slice(1)) expect(reverse("redo")).toEqual(state);
  });
  await fc.assert(law, { seed: 86 });
});
