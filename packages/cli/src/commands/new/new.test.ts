import { describe, expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

describe("amberdeck new", () => {
  it.each(["mode", "tactical", "experience"])("makes a %s cart whose replays pass under any name", async (template) => {
    const here = scratch();
    const folder = 'carts/my "é" $& game';
    expect((await here.run("new", folder, "--template", template)).status).toBe(0);
    expect(here.text(`${folder}/cart.toml`)).toContain('name = "my \\"é\\" $& game"');
    expect(here.text(`${folder}/cart.toml`)).not.toContain("title");
    expect(await here.run("test", folder)).toMatchObject({ status: 0, stderr: "" });
  });

  it("adds the shipped carts that it is asked for", async () => {
    const here = scratch();
    await here.run("new", "a", "--include", "toolbox", "--use", "ui,lockpick");
    expect(here.text("a/cart.toml")).toMatch(/includes = .*carts\/toolbox.*ui = .*lockpick = /s);
    expect(await here.run("test", "a")).toMatchObject({ status: 0, stderr: "" });
  });

  it("leaves a folder with work in it alone", async () => {
    const here = scratch({ "a/src/main.lsp": "mine" });
    expect((await here.run("new", "a")).status).toBe(2);
    expect([here.text("a/src/main.lsp"), here.has("a/cart.toml")]).toEqual(["mine", false]);
  });
});
