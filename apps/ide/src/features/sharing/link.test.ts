import { expect, test } from "vitest";
import { filesFrom, textsOf } from "../../project/testing/tabs.ts";
import first from "./fixtures/link-1.txt?raw";
import { LINKED_REPLAY, readFragment, writeFragment } from "./link.ts";

const CART = {
  "cart.toml": '[cart]\nname = "é"\nsources = ["λ 😀.lsp"]\n',
  "λ 😀.lsp": '(cell-print 0 1 1 0 "“é” λ 😀 </script>")\r\n',
};
const REPLAY = "(replay 1 (seed 7))\n(at 1 (tap EVAL))\n";

test("a link brings back accents, emoji and markup byte for byte, and leaves out files that the cart does not load", async () => {
  const fragment = await writeFragment(filesFrom({ ...CART, "notes.txt": "private" }), REPLAY);
  expect(new URL(`https://example.org/${fragment}`).hash).toBe(fragment);
  expect(textsOf((await readFragment(fragment)).files)).toEqual({ ...CART, [LINKED_REPLAY]: REPLAY });
});

test("a link holds the carts that its cart uses, from wherever they are", async () => {
  const safe = { "cart.toml": '[cart]\nname = "safe"', "src/main.lsp": "2", "notes.txt": "private" };
  const files = filesFrom({
    ...CART,
    "cart.toml": `${CART["cart.toml"]}[uses]\nsafe = "../safe"`,
    ...Object.fromEntries(Object.entries(safe).map(([path, text]) => [`../safe/${path}`, text])),
  });
  expect(textsOf((await readFragment(await writeFragment(files))).files)).toEqual({
    ...CART,
    "cart.toml": `${CART["cart.toml"]}[uses]\nsafe = "carts/safe"`,
    "carts/safe/cart.toml": safe["cart.toml"],
    "carts/safe/src/main.lsp": "2",
  });
});

test("a link of the first version opens, also with a sentence's end stuck to it", async () => {
  expect(textsOf((await readFragment(`${first.trim()}).`)).files)).toEqual({ ...CART, [LINKED_REPLAY]: REPLAY });
});

test("a link from a newer version is refused", async () => {
  await expect(readFragment(first.replace("=1.", "=3."))).rejects.toThrow("newer version");
});

test("a link that is cut anywhere, or changed, says so", async () => {
  const whole = first.trim();
  for (let length = "#cart=".length; length < whole.length; length++) {
    await expect(readFragment(whole.slice(0, length))).rejects.toThrow("cut short");
  }
  await expect(readFragment(`${whole.slice(0, 90)}zz${whole.slice(92)}`)).rejects.toThrow("cut short or changed");
});
