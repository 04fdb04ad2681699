import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { withFile } from "./home.ts";
import { bytes, filesFrom, SharedBrowser, textsOf } from "./testing/tabs.ts";

test("two tabs that edit different files both get both edits", async () => {
  const world = new SharedBrowser({ "a.lsp": "a", "b.lsp": "b" });
  const [one, two] = [world.openTab(), world.openTab()];
  one.type("a.lsp", "a1");
  two.type("b.lsp", "b2");
  for (const tab of [one, two, one]) await tab.settle();
  for (const { files } of [world, one.copy, two.copy]) expect(textsOf(files)).toEqual({ "a.lsp": "a1", "b.lsp": "b2" });
});

test("two tabs that edit one file keep both texts, however often it happens", async () => {
  const world = new SharedBrowser({ "a.lsp": "a" });
  const [one, two] = [world.openTab(), world.openTab()];
  for (const round of [1, 2]) {
    one.type("a.lsp", `one ${round}`);
    two.type("a.lsp", `two ${round}`);
    for (const tab of [one, two]) await tab.settle();
  }
  expect(textsOf(world.files)).toEqual({ "a.lsp": "one 2", "a.conflict.lsp": "two 1", "a.conflict-2.lsp": "two 2" });
  expect(two.conflicts).toEqual(["a.conflict.lsp", "a.conflict-2.lsp"]);
});

test.each(["first", "second"])("an edit wins over a deletion that is saved %s", async (order) => {
  const world = new SharedBrowser({ "a.lsp": "a" });
  const tabs = [world.openTab(), world.openTab()];
  tabs[0].type("a.lsp", undefined);
  tabs[1].type("a.lsp", "edited");
  for (const tab of order === "first" ? tabs : tabs.reverse()) await tab.settle();
  expect(textsOf(world.files)).toEqual({ "a.lsp": "edited" });
});

test("news from elsewhere does not replace what is typed and not yet saved", async () => {
  const world = new SharedBrowser({ "a.lsp": "a" });
  const tab = world.openTab();
  tab.type("a.lsp", "mine");
  world.files = filesFrom({ "a.lsp": "theirs" });
  await tab.copy.refresh();
  expect(textsOf(tab.copy.files)).toEqual({ "a.lsp": "mine" });
});

test("the next tab saves the keystroke of one that closed at once", async () => {
  const world = new SharedBrowser({ "a.lsp": "a" });
  world.openTab().type("a.lsp", "aλ😀");
  await world.openTab().settle();
  expect(textsOf(world.files)).toEqual({ "a.lsp": "aλ😀" });
  expect(world.storage.length).toBe(0);
});

test.each(["closes", "goes on"])(
  "a tab that %s without hearing of its last save is in no conflict with itself",
  async (then) => {
    const world = new SharedBrowser({ "a.lsp": "a" });
    const tab = world.openTab();
    tab.type("a.lsp", "ab");
    world.fault = "drop";
    await expect(tab.copy.save()).rejects.toThrow("no answer");
    tab.type("a.lsp", "abc");
    world.fault = undefined;
    await (then === "closes" ? world.openTab() : tab).settle();
    expect(textsOf(world.files)).toEqual({ "a.lsp": "abc" });
  },
);

test("a closed tab's keystroke goes beside a file that has changed since", async () => {
  const world = new SharedBrowser({ "a.lsp": "a" });
  world.openTab().type("a.lsp", "mine");
  world.files = filesFrom({ "a.lsp": "theirs" });
  await world.openTab().settle();
  expect(textsOf(world.files)).toEqual({ "a.lsp": "theirs", "a.conflict.lsp": "mine" });
});

test("a rename writes the new name before it deletes the old, unless the old is in the way", async () => {
  const world = new SharedBrowser({ "a.lsp": "a", lib: "b" });
  const write = vi.spyOn(world, "write");
  const { copy } = world.openTab();
  copy.change(filesFrom({ "b.lsp": "a", "lib/b": "b" }), "renamed");
  await copy.save();
  expect(write.mock.calls[0][0].map(({ path }) => path)).toEqual(["lib", "b.lsp", "lib/b", "a.lsp"]);
});

test("typing leaves a version a minute, and wiping, replacing or deleting always leaves one", async () => {
  const world = new SharedBrowser({ "a.lsp": "first" });
  const tab = world.openTab();
  tab.type("a.lsp", "first 1");
  tab.type("a.lsp", "first 12");
  world.time += 60_000;
  tab.type("a.lsp", "first 123");
  tab.type("a.lsp", "x");
  tab.copy.change(withFile(tab.copy.files, "a.lsp", bytes("y")), "replaced");
  tab.type("a.lsp", undefined);
  await tab.settle();
  expect(world.history.map((version) => `${version.reason}: ${new TextDecoder().decode(version.bytes)}`)).toEqual([
    "edited: first",
    "edited: first 12",
    "cut: first 123",
    "replaced: x",
    "deleted: y",
  ]);
});

test("no word typed is lost, whatever the order of typing, saving, failing and closing in two tabs and on disk", async () => {
  const step = fc.tuple(
    fc.constantFrom("type", "type", "save", "refresh", "reopen", "disk", "refuse", "drop"),
    fc.nat(1),
  );
  const law = fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
    const world = new SharedBrowser({ "a.lsp": "start" });
    const tabs = [world.openTab(), world.openTab()];
    const words: string[] = [];
    const extended = (files) => `${textsOf(files)["a.lsp"]} w${words.push(`w${words.length + 1}`)}`;
    for (const [action, which] of steps) {
      const tab = tabs[which];
      world.fault = action === "refuse" || action === "drop" ? action : undefined;
      if (action === "type") tab.type("a.lsp", extended(tab.copy.files));
      else if (action === "disk") world.files = withFile(world.files, "a.lsp", bytes(extended(world.files)));
      else if (action === "refresh") await tab.copy.refresh();
      else if (action === "reopen") tabs[which] = world.openTab();
      else await tab.copy.save().catch(() => undefined);
    }
    world.fault = undefined;
    for (const tab of [...tabs, ...tabs]) await tab.settle();
    expect(Object.values(textsOf(world.files)).join(" ").split(" ")).toEqual(expect.arrayContaining(words));
    for (const tab of tabs) expect(textsOf(tab.copy.files)).toEqual(textsOf(world.files));
  });
  await fc.assert(law, { seed: 86, numRuns: 500 });
});
