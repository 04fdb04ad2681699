import { packZip } from "@amberdeck/emulator/cart";
import { expect, test } from "vitest";
import { cartsInFile, cartsInFolder } from "./incoming.ts";
import { filesFrom } from "./testing/tabs.ts";

const MANIFEST = '[cart]\nname = "x"\n';
const zipOf = async (texts) => new File([await packZip(filesFrom(texts))], "Carts.ZIP");
const picked = (path: string, size = 1) =>
  ({ webkitRelativePath: path, size, arrayBuffer: async () => new ArrayBuffer(1) }) as File;
const outline = (carts) => carts.map(({ name, files }) => [name, ...[...files.keys()].sort()]);

test("a zip with a cart in each folder gives each of them", async () => {
  const zip = await zipOf({ "a/cart.toml": MANIFEST, "a/src/main.lsp": "", "ab/cart.toml": MANIFEST });
  expect(outline(await cartsInFile(zip))).toEqual([
    ["a", "cart.toml", "src/main.lsp"],
    ["ab", "cart.toml"],
  ]);
});

test("what holds no cart is refused by name", async () => {
  await expect(cartsInFile(await zipOf({ "notes.txt": "" }))).rejects.toThrow("Carts holds no cart");
  await expect(cartsInFile(new File(["<p>"], "page.html"))).rejects.toThrow(/^page.html: /);
  await expect(cartsInFile(new File([""], "song.mp3"))).rejects.toThrow("song.mp3: this is not a cart");
});

test("a file or a folder past the cart's limit is refused unread", async () => {
  await expect(cartsInFile({ name: "big.zip", size: 65 * 2 ** 20 } as File)).rejects.toThrow("32 MB");
  await expect(cartsInFolder([picked("x/cart.toml"), picked("x/big.png", 33 * 2 ** 20)])).rejects.toThrow(
    /^big.png: .*32 MB/,
  );
});

test("a folder's hidden files are neither counted nor imported", async () => {
  const carts = await cartsInFolder([picked("x/cart.toml"), picked("x/.git/pack", 2 ** 30)]);
  expect(outline(carts)).toEqual([["x", "cart.toml"]]);
});
