import { describe, expect, it } from "vitest";
import {
  addCart,
  cartsOf,
  completeFiles,
  filesWithin,
  gatherCarts,
  mainRootsOf,
  packZip,
  partAt,
  partsOf,
  readCart,
  usedPaths,
} from "../index.ts";
import { filesOf, refusal } from "../testing/files.ts";
import { drawn } from "../testing/png.ts";

/** The files of a cart in `root`. `more` follows the name in its manifest. */
function cart(root, name, more = "", source = `(print '${name})`) {
  const at = root && `${root}/`;
  return { [`${at}cart.toml`]: `[cart]\nname = "${name}"\n${more}`, [`${at}src/main.lsp`]: source };
}

const COMMON = { ...cart("../common", "common", '[sprites]\npip = "pip.png"'), "../common/pip.png": drawn(["#"]) };
const SAFE = cart("../safe", "safe", 'includes = ["../common"]');
const MAIN = cart("", "job", 'includes = ["../common"] # shared\n[uses]\nvault = "../safe"\n[moved]\nopened = "vault"');
const ALL = { ...MAIN, ...SAFE, ...COMMON };

const read = (files) => readCart(filesOf(files));
const pathsOf = ({ sources }) => sources.map(({ path }) => path);
const text = (bytes) => new TextDecoder().decode(bytes);
const zipOf = (files) => packZip(filesOf(files));
const safeZip = async () =>
  packZip(await gatherCarts(filesOf({ ...cart("", "safe", 'includes = ["../common"]'), ...COMMON })));
const usingZip = (zip) => ({
  ...COMMON,
  ...MAIN,
  "cart.toml": MAIN["cart.toml"].replace("../safe", "../safe.zip"),
  "../safe.zip": zip,
});

/** A cart without the paths of its sources. */
const meaningOf = (each) => ({
  ...each,
  sources: each.sources.map(({ bytes }) => text(bytes)),
  uses: [...each.uses].map(([alias, used]) => [alias, meaningOf(used)]),
});

describe("carts together", () => {
  it("load what is included first, into each context", async () => {
    const main = await read(ALL);
    const safe = main.uses.get("vault");
    expect(pathsOf(main)).toEqual(["../common/src/main.lsp", "src/main.lsp"]);
    expect(pathsOf(safe)).toEqual(["../common/src/main.lsp", "../safe/src/main.lsp"]);
    expect([[...main.sprites.keys()], [...safe.sprites.keys()]]).toEqual([["pip"], ["pip"]]);
    expect(main.moved).toEqual(new Map([["opened", "vault"]]));
  });

  it("load a cart once, though two routes reach it", async () => {
    const main = await read({
      ...cart("", "top", 'includes = ["a", "b", "a"]'),
      ...cart("a", "a", 'includes = ["../c"]\n[uses]\nd = "../d"'),
      ...cart("b", "b", "includes = ['..\\C\\']\n[uses]\ne = '../d'"),
      ...cart("c", "c"),
      ...cart("d", "d"),
    });
    expect(pathsOf(main)).toEqual(["c/src/main.lsp", "a/src/main.lsp", "b/src/main.lsp", "src/main.lsp"]);
    expect([[...main.uses.keys()], cartsOf(main).length]).toEqual([["d", "e"], 2]);
  });

  it("take a cart from a zip, whose copy of another cart is that cart", async () => {
    const files = usingZip(await safeZip());
    expect(pathsOf((await read(files)).uses.get("vault"))).toEqual([
      "../common/src/main.lsp",
      "../safe.zip/src/main.lsp",
    ]);
    expect(await usedPaths(filesOf(files))).toContain("../safe.zip");
  });

  it.each(["../common/src/main.lsp", "../common/pip.png"])(
    "tell a zip's copy from the cart when %s differs",
    async (path) => {
      expect(await refusal(read({ ...usingZip(await safeZip()), [path]: drawn(["o"]) }))).toContain(
        "two different carts are named common: ../common (job includes common) and " +
          "../safe.zip/carts/common (job uses safe, which includes common)",
      );
    },
  );

  it("find the main cart of a used zip of sibling folders", async () => {
    const zip = await packZip(filesWithin("..", filesOf({ ...SAFE, ...COMMON })));
    expect(pathsOf((await read(usingZip(zip))).uses.get("vault"))).toContain("../safe.zip/safe/src/main.lsp");
  });

  it.each([
    [
      cart("../common", "common", '[uses]\ns = "../safe"'),
      "circle: job includes common, which uses safe, which includes common",
    ],
    [cart("", "job", 'includes = ["."]'), "cart.toml:3:14: these carts go round in a circle: job includes job"],
    [cart("../safe", "job"), "two different carts are named job: the main cart and ../safe (job uses job)"],
    [
      cart("../safe", "safe", 'includes = ["../gone"]'),
      /^..\/safe\/cart.toml:3:14: there is no cart at ..\/gone.*\(job uses safe, which includes ..\/gone\)/,
    ],
    [cart("../safe", "safe", 'includes = ["/common"]'), "/common is an absolute path"],
    [cart("../safe", "safe", 'sources = ["../common/src/main.lsp"]'), "is outside the cart's folder"],
    [cart("../safe", "safe", '[sprites]\na = "../common/pip.png"'), "is outside the cart's folder"],
    [cart("../safe", "safe", "titel = 1"), "../safe/cart.toml:3:1: unknown key titel"],
    [cart("", "job", '[uses]\n"a/b" = "../safe"'), "cannot hold /"],
    [
      cart("", "job", '[uses]\nsafe = "../safe"\n[moved]\nx = "sofe"'),
      "cart.toml:6:1: x cannot move to sofe, which is not in [uses]; did you mean safe?",
    ],
    [
      { ...cart("../common", "common", '[uses]\nvault = "x"'), ...cart("../common/x", "x") },
      "use both x and safe as vault",
    ],
  ])("refuse a wrong link, case %#", async (changes, message) => {
    expect(await refusal(read({ ...ALL, ...changes }))).toMatch(message);
  });

  it("keep a zip's links inside it", async () => {
    const zip = await zipOf(cart("", "safe", 'includes = ["../common"]'));
    expect(await refusal(read(usingZip(zip)))).toContain("../common is outside ../safe.zip");
    expect(await refusal(read(usingZip(await zipOf({ "taxes.txt": "" }))))).toContain(
      "../safe.zip:1:1: this holds no cart",
    );
  });

  it("are held to the limits together", async () => {
    const chain = (length) =>
      Object.assign(
        cart("", "top", 'includes = ["0"]'),
        ...Array.from({ length }, (_, i) =>
          cart(`${i}`, `c${i}`, i + 1 < length ? `includes = ["../${i + 1}", "../${i + 1}"]` : ""),
        ),
      );
    expect((await read(chain(63))).sources).toHaveLength(64);
    expect(await refusal(read(chain(64)))).toContain("64 carts may load together");
    const dense = Object.entries(chain(20)).map(([path, text]) => [
      path,
      text.replace(/"\.\.\/\d+",/, "$&".repeat(60)),
    ]);
    expect(await refusal(read(Object.fromEntries(dense)))).toContain("may use and include 512 times");
    expect(await refusal(read({ ...ALL, "../common/src/main.lsp": " ".repeat(2 << 20) }))).toContain("limit of 4 MB");
    const half = new Uint8Array(17 << 20);
    expect(await refusal(read({ ...usingZip(await zipOf({ ...cart("", "safe"), half })), half }))).toContain(
      "limit of 32 MB",
    );
  });

  it("decode art again only when its file has changed", async () => {
    const files = filesOf(ALL);
    const pip = async () => (await readCart(files)).sprites.get("pip");
    const first = await pip();
    files.set("../safe/src/main.lsp", new Uint8Array());
    expect(await pip()).toBe(first);
    files.set("../common/pip.png", drawn(["##"]));
    expect((await pip()).frames[0].width).toBe(2);
  });

  it("know which cart a file belongs to", async () => {
    const parts = partsOf(await completeFiles(filesOf(usingZip(await safeZip()))));
    const paths = ["src/a.lsp", "../safe.zip/a", "../safe.zip/carts/common/a", "../common/a", "../other/a"];
    expect(paths.map((path) => partAt(parts, path)?.manifest.name)).toEqual([
      "job",
      "safe",
      "common",
      "common",
      undefined,
    ]);
  });

  it("that lie side by side have the ones that no other needs as their main carts", () => {
    const siblings = filesWithin("..", filesOf({ ...SAFE, ...COMMON, ...cart("../solo", "solo") }));
    expect(mainRootsOf(siblings)).toEqual(["safe", "solo"]);
  });
});

describe("a gathered cart", () => {
  it("has the outside carts under carts/, and keeps its comments", async () => {
    const gathered = await gatherCarts(filesOf({ ...ALL, "../unused/cart.toml": "" }));
    expect(new Set([...gathered.keys()].map((path) => path.replace(/(src\/)?[^/]*$/, "")))).toEqual(
      new Set(["", "carts/common/", "carts/safe/"]),
    );
    expect(text(gathered.get("cart.toml"))).toBe(MAIN["cart.toml"].replaceAll("../", "carts/"));
    expect(meaningOf(await readCart(gathered))).toEqual(meaningOf(await read(ALL)));
    expect(await gatherCarts(gathered)).toEqual(gathered);
  });

  it("has a used zip unpacked, and one copy of what both include", async () => {
    const gathered = await gatherCarts(filesOf(usingZip(await safeZip())));
    expect([...gathered.keys()].sort()).toEqual([...(await gatherCarts(filesOf(ALL))).keys()].sort());
    expect(meaningOf(await readCart(gathered))).toEqual(meaningOf(await read(ALL)));
  });

  it("gives a cart of one file a manifest, and any name a safe folder that is free", async () => {
    const files = {
      ...cart("", "top", '[uses]\na = "../a.zip"\nb = "../b"'),
      "../a.zip": await zipOf({ "a.lsp": "1" }),
      ...cart("../b", "../.b"),
      "carts/a/mine.txt": "",
    };
    const { uses } = await readCart(await gatherCarts(filesOf(files)));
    expect([...uses.values()].flatMap(pathsOf)).toEqual(["carts/a-2/a.lsp", "carts/_._.b/src/main.lsp"]);
  });

  it("takes in another cart, which shares the copy of what both need", async () => {
    const mine = filesOf({
      ...cart("", "job", 'includes = ["../common"]'),
      ...COMMON,
      "../common/src/main.lsp": "edited",
    });
    const safe = filesOf({ ...cart("", "my safe", 'includes = ["../common"]'), ...COMMON });
    const { uses } = await readCart(await addCart(mine, safe, "uses"));
    expect(meaningOf(uses.get("my-safe")).sources).toEqual(["edited", "(print 'my safe)"]);
    expect(await refusal(addCart(mine, mine, "includes"))).toContain("the same name as this one");
  });
});
