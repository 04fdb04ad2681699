import { readFileSync } from "node:fs";
import { filesOfPage, gatherCarts, readCart } from "@amberdeck/emulator/cart";
import { describe, expect, it } from "vitest";
import { filesIn, filesOf, refusal } from "../../emulator/src/cart/testing/files.ts";
import { drawn } from "../../emulator/src/cart/testing/png.ts";
import { cartOfPage, fillPage } from "./index.ts";

const PLAYER = "<head><!--cart--></head>";
const TITLE = "</title></script><img src=x> $& é λ “🎮”";
const TILED = filesIn(new URL("../../emulator/src/cart/tiled/fixtures", import.meta.url));
const CART = filesOf({
  "cart.toml": `[cart]\nname = "x"\ntitle = "${TITLE}"\n[sprites]\nwide = "é λ.png"\n[maps]\ncave = "csv.tmx"`,
  "src/main.lsp": '\uFEFF(print "</script><!--")\r\n',
  "é λ.png": drawn(["#o."]),
  "replays/win.replay": "(replay 1)",
  "README.md": "Hello",
  ...Object.fromEntries([...TILED].filter(([path]) => /csv.tmx|tilesets.*(xml|png)/.test(path))),
});

describe("an exported page", () => {
  it("gives back the cart's files byte for byte", async () => {
    expect(await filesOfPage(await fillPage(PLAYER, CART))).toEqual(CART);
  });

  it("gives its player the same cart as the files do", async () => {
    const page = await fillPage(PLAYER, CART);
    const textOf = (id) => new RegExp(`id="${id}"[^>]*>([^<]*)`).exec(page)[1];
    expect(cartOfPage(textOf).cart).toEqual(await readCart(CART));
  });

  it("carries the carts that it uses and includes, with their licences, and none of their other files", async () => {
    const others = (name, more) => ({
      [`../${name}/cart.toml`]: `[cart]\nname = "${name}"\n${more}`,
      [`../${name}/src/main.lsp`]: name,
      [`../${name}/LICENSE-MIT`]: "",
    });
    const files = filesOf({
      "cart.toml": '[cart]\nname = "job"\nincludes = ["../art"]\n[uses]\na = "../safe"\n[moved]\nbest = "a"',
      "src/main.lsp": "",
      ...others("safe", 'id = "7"\nincludes = ["../art"]'),
      ...others("art", '[sprites]\npip = "pip.png"'),
      "../art/pip.png": drawn(["#o."]),
    });
    const page = await fillPage(PLAYER, new Map([...files, ...filesOf({ "../safe/notes.txt": "" })]), {
      markSource: (root) => `at ${root}`,
    });
    const { cart, provenances } = cartOfPage((id) => new RegExp(`id="${id}"[^>]*>([^<]*)`).exec(page)[1]);
    expect(await filesOfPage(page)).toEqual(await gatherCarts(files));
    expect(cart).toEqual(await readCart(await gatherCarts(files)));
    expect(provenances).toMatchObject([
      { name: "job", source: "at " },
      { name: "safe", id: "7", source: "at ../safe" },
    ]);
  });

  it("keeps markup in a title or a source as text", async () => {
    const tags = (await fillPage(PLAYER, CART)).match(/<[^ >]+/g).join("");
    expect(tags).toBe(`<head<title</title${"<script</script".repeat(3)}</head`);
  });

  it("does not publish other files that lie in the folder", async () => {
    const littered = new Map([
      ...CART,
      ...filesOf({
        "deck.json": "{}",
        "notes/plan.txt": "",
        "old.html": "",
        "README-draft.docx": "",
        "README-draft.md": "",
        "licence.pdf": "",
        "replays/a.diff.png": "",
      }),
    ]);
    expect(await filesOfPage(await fillPage(PLAYER, littered))).toEqual(CART);
  });

  it("opens as version 1 wrote it, and is refused from a newer version", async () => {
    const page = readFileSync(new URL("fixtures/version-1.html", import.meta.url), "utf8");
    expect((await readCart(await filesOfPage(page))).name).toBe("hello");
    expect(await refusal(filesOfPage(page.replaceAll('version="1"', 'version="3"')))).toContain("a newer Amberdeck");
  });

  it("is told from any other page", async () => {
    expect(await refusal(filesOfPage("<p>Hello", "a.html"))).toBe(
      "a.html:1:1: this page holds no cart that Amberdeck exported",
    );
  });
});
