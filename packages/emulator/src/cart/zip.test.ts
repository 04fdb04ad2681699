import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { packZip, unpackZip } from "./index.ts";
import { damaged, FUZZ, filesOf, refusal } from "./testing/files.ts";

const CART = { "cart.toml": '[cart]\nname = "x"', "src/main.lsp": "(print 1)", "art/é λ “🎮”.png": "" };

const renamed = (rename) => Object.fromEntries(Object.entries(CART).map(([path, text]) => [rename(path), text]));
const roundTrip = async (files) => unpackZip(await packZip(filesOf(files)));

/** The central directory's record of a zip's first file. */
function firstRecord(zip) {
  return new DataView(zip.buffer, Buffer.from(zip).indexOf("PK\x01\x02"));
}

describe("a zip", () => {
  it("gives back its files, whatever their names", async () => {
    expect(await roundTrip(CART)).toEqual(filesOf(CART));
  });

  it("is the same bytes for the same files in any order", async () => {
    expect(await packZip(new Map([...filesOf(CART)].reverse()))).toEqual(await packZip(filesOf(CART)));
  });

  it("marks its files as plain ones from Unix, so that Info-ZIP keeps their accents", async () => {
    const record = firstRecord(await packZip(filesOf({ "héros.png": "" })));
    const isUtf8 = record.getUint16(8, true) >> 11;
    expect([record.getUint8(5), isUtf8, record.getUint16(40, true)]).toEqual([3, 1, 0o100644]);
  });

  it("loses wrapping folders, __MACOSX and hidden files", async () => {
    const strays = { "__MACOSX/a/b/._cart.toml": "x", "a/b/.DS_Store": "x", "a/b/src/": "", "a/notes.txt": "x" };
    expect(await roundTrip({ ...renamed((path) => `a/b/${path}`), ...strays })).toEqual(filesOf(CART));
  });

  it("may have \\ between folders", async () => {
    expect(await roundTrip(renamed((path) => `game/${path}`.replaceAll("/", "\\")))).toEqual(filesOf(CART));
  });

  it("may have UTF-8 names without the flag that says so", async () => {
    const zip = await packZip(filesOf(CART));
    firstRecord(zip).setUint16(8, 0);
    expect(await unpackZip(zip)).toEqual(filesOf(CART));
  });

  it("is refused with a path that leaves it", async () => {
    expect(await refusal(roundTrip({ ...CART, "../x": "" }))).toContain("../x is outside the cart's folder");
  });

  it("is refused if it unpacks huge, whether it says so or not", async () => {
    const zip = await packZip(filesOf({ big: new Uint8Array(33 << 20) }));
    expect(await refusal(unpackZip(zip))).toContain("big:1:1: this file takes the cart past its limit of 32 MB");
    firstRecord(zip).setUint32(24, 100, true);
    expect(await refusal(unpackZip(zip))).toContain("cart.zip:1:1: big cannot be unpacked");
  });

  it("never gives a file's bytes changed, whichever bit of its data is flipped", async () => {
    const text = Array.from({ length: 12 }, (_, i) => `(print ${i * i})`).join("\n");
    const zip = await packZip(filesOf({ "a.lsp": text }));
    const end = Buffer.from(zip).indexOf("PK\x01\x02");
    // The last byte ends in bits that are not read.
    for (let at = end - firstRecord(zip).getUint32(20, true); at < end - 1; at++) {
      const flipped = zip.with(at, zip[at] ^ (1 << (at % 8)));
      expect(await refusal(unpackZip(flipped))).toContain("cart.zip:1:1: a.lsp cannot be unpacked");
    }
  });

  it("is read or refused by name however it is damaged", async () => {
    const property = fc.asyncProperty(damaged(await packZip(filesOf(CART))), async (bytes) => {
      expect(await refusal(unpackZip(bytes))).toMatch(/^accepted|:1:1: /);
    });
    await fc.assert(property, FUZZ);
  });
});
