import { describe, expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

const MANIFEST = '# Mine.\n[cart]\nname = "mine"\n';
const SOURCE = `(let n 1) (inc! n) (print n) (defn cart-init () (push-surface 'ui/menu))`;

describe("amberdeck add", () => {
  it("gives a cart its own copies, which run, and leaves them alone the second time", async () => {
    const here = scratch({ "a/cart.toml": MANIFEST, "a/src/main.lsp": SOURCE });
    const add = () => here.run("add", "a", "--include", "toolbox", "--use", "ui");
    expect(await add()).toMatchObject({ status: 0, stderr: "" });
    const manifest = here.text("a/cart.toml");
    here.write("a/carts/ui/src/demo.lsp", "; edited");
    await add();
    expect([here.text("a/cart.toml"), here.text("a/carts/ui/src/demo.lsp")]).toEqual([manifest, "; edited"]);
    expect(manifest).toContain("# Mine.");
    const { log, stack } = JSON.parse((await here.run("run", "a", "--ticks", "1", "--json")).stdout);
    expect([log, stack.at(-1).name]).toEqual([["2"], "ui/menu"]);
  });

  it("changes nothing if one name is wrong, and lists the right ones", async () => {
    const here = scratch({ "a/cart.toml": MANIFEST, "a/src/main.lsp": "" });
    const { status, stderr } = await here.run("add", "a", "--include", "toolbox", "--use", "../ui");
    expect([status, here.text("a/cart.toml"), here.has("a/carts")]).toEqual([2, MANIFEST, false]);
    expect(stderr).toMatch(/no cart called \.\.\/ui .*toolbox/);
  });
});
