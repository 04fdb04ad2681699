import { packZip } from "@amberdeck/emulator/cart";
import { expect, test } from "vitest";
import { cartsInFile, cartsInFolder } from "./incoming.ts";
import { filesFrom } from "./testing/tabs.ts";

const MANIFEST = '[cart]\nname = "x"\n';
const zipOf = async (texts) => new File([await packZip(filesFrom(texts))], "Carts.ZIP");
const picked = (path: string, size = 1) =>
  [path, { size, arrayBuffer: async () => new ArrayBuffer(1) } as File] as const;
const inFolder = (files) => cartsInFolder("x", new Map(files));
const outline = (carts) => carts.map(({ name, files }) => [name, ...[...files.keys()].sort()]);

test("a zip with a cart in each folder gives each of them", async () => {
  const zip = await zipOf({ "a/cart.toml": MANIFEST, "a/src/main.lsp": "", "ab/cart.toml": MANIFEST });
  expect(outline(await cartsInFile(zip))).toEqual([
    ["a", "cart.toml", "src/main.lsp"],
    ["ab", "cart.toml"],
  ]);
});

test("a cart inside another stays a part of it", async () => {
  const zip = await zipOf({ "a/cart.toml": MANIFEST, "a/old/cart.toml": MANIFEST, "b/cart.toml": MANIFEST });
  expect(outline(await cartsInFile(zip))).toEqual([
    ["a", "cart.toml", "old/cart.toml"],
    ["b", "cart.toml"],
  ]);
});

test("the limit of a cart holds for each cart of a zip or folder, and not for their sum", async () => {
  const sized = (a: number, b: number) => ({ "a/cart.toml": 1, "a/x": a << 20, "b/cart.toml": 1, "b/x": b << 20 });
  const asFolder = (sizes) => inFolder(Object.entries(sizes).map(([path, size]) => picked(path, size)));
  const asZip = async (sizes) => {
    const files = new Map(Object.entries(sizes).map(([path, size]) => [path, new Uint8Array(size)]));
    return cartsInFile(new File([await packZip(files)], "all.zip"));
  };
  for (const open of [asFolder, asZip]) {
    expect((await open(sized(17, 17))).map(({ name }) => name)).toEqual(["a", "b"]);
    await expect(open(sized(0, 33))).rejects.toThrow(/^b\/x: .*32 MB/);
  }
});

test("what holds no cart is refused by name", async () => {
  await expect(cartsInFile(await zipOf({ "notes.txt": "" }))).rejects.toThrow("Carts holds no cart");
  await expect(cartsInFile(new File(["<p>"], "page.html"))).rejects.toThrow(/^page.html: /);
  await expect(cartsInFile(new File([""], "song.mp3"))).rejects.toThrow("song.mp3: this is not a cart");
});

test("a file or a folder past the cart's limit is refused unread", async () => {
  await expect(cartsInFile({ name: "big.zip", size: 513 * 2 ** 20 } as File)).rejects.toThrow("512 MB");
  await expect(cartsInFile({ name: "big.lsp", size: 33 * 2 ** 20 } as File)).rejects.toThrow("32 MB");
  await expect(inFolder([picked("x/cart.toml"), picked("x/big.png", 33 * 2 ** 20)])).rejects.toThrow(
    /^big.png: .*32 MB/,
  );
});

test("a folder's hidden files are neither counted nor imported", async () => {
  const carts = await inFolder([picked("x/cart.toml"), picked("x/.git/pack", 2 ** 30)]);
  expect(outline(carts)).toEqual([["x", "cart.toml"]]);
});
