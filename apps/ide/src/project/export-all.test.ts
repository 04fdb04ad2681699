import { packZip, unpackZip } from "@amberdeck/emulator/cart";
import { expect, test } from "vitest";
import { packProjects, unpackProjects } from "./export-all.ts";
import { filesFrom, textsOf } from "./testing/tabs.ts";

const manifest = (name, more = "") => `[cart]\nname = "${name}"\n${more}`;
const shown = (projects) => projects.map((project) => ({ ...project, files: textsOf(project.files) }));
const restored = async (projects) =>
  unpackProjects("backup", await unpackZip(await packZip(await packProjects(projects))));

test.each([[["Lockpick"]], [["Dock v2.", "Dock v2_", "a/b: é?", "dock V2_", "node_modules"]]])(
  "projects named %j come back from a backup as they were",
  async (names) => {
    const files = filesFrom({ "cart.toml": manifest("my-cart"), "src/main.lsp": "1" });
    const projects = names.map((name, at) => ({ name, deckKey: `my-cart-${at}`, files }));
    expect(new Set(shown(await restored(projects)))).toEqual(new Set(shown(projects)));
  },
);

test("a backup of a served folder holds the carts that it uses, even when a link is wrong", async () => {
  const pathsWith = async (uses) => {
    const files = filesFrom({ "cart.toml": manifest("job", `[uses]\n${uses}`), "../safe/cart.toml": manifest("safe") });
    return [...(await restored([{ name: "job", files }]))[0].files.keys()];
  };
  expect(await pathsWith('a = "../safe"')).toEqual(["cart.toml", "carts/safe/cart.toml"]);
  expect(await pathsWith('a = "../sa')).toEqual(["cart.toml", "outside/safe/cart.toml"]);
});

test("sibling carts come in as the one that uses the others, or all apart if one is missing", async () => {
  const siblings = {
    "job/cart.toml": manifest("job", '[uses]\na = "../safe"'),
    "safe/cart.toml": manifest("safe", 'includes = ["../common"]'),
    "solo/cart.toml": manifest("solo"),
  };
  const imported = async (files) =>
    (await unpackProjects("all", filesFrom(files))).map(({ name, files }) => [name, files.size]);
  expect(await imported({ ...siblings, "common/cart.toml": manifest("common") })).toEqual([
    ["job", 3],
    ["solo", 1],
  ]);
  expect(await imported(siblings)).toEqual([
    ["job", 1],
    ["safe", 1],
    ["solo", 1],
  ]);
});
