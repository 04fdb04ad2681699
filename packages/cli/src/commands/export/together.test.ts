import { cpSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../../testing/cli.ts";

test("a cart that uses and includes others passes its replays from the folder, a zip and a page", async () => {
  const here = scratch();
  cpSync("e2e/fixtures/together", here.path("carts"), { recursive: true });
  const passed = { status: 0, stdout: expect.stringContaining("1 passed") };
  const [folder, zip, page] = await Promise.all([
    here.run("test", "carts/burglary"),
    ...["a.zip", "a.html"].map((out) => here.run("export", "carts/burglary", "-o", out)),
  ]);
  expect(folder).toMatchObject(passed);
  for (const { stdout } of [zip, page]) {
    expect(stdout).toContain("\n  includes common, from ../common\n  uses safe, from ../safe\n");
  }
  rmSync(here.path("carts"), { recursive: true });
  expect(await Promise.all([here.run("test", "a.zip"), here.run("test", "a.html")])).toMatchObject([passed, passed]);
});
