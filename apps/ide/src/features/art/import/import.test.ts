import { describe, expect, it } from "vitest";
import { withArtEntry } from "./manifest-entry.ts";
import { nameFor, pathFor } from "./placing.ts";

const bytes = (text) => new TextEncoder().encode(text);
const SHIP = { kind: "sprite", name: "ship", root: "", path: "assets/ship.png", options: {} };
const HEAD = '# mine\n[cart]\nname = "a" # keep\n';

function added(text, art = SHIP) {
  const files = withArtEntry(new Map([["cart.toml", bytes(text)]]), art);
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(files.get("cart.toml"));
}

describe("adding art to cart.toml", () => {
  it("starts the section if there is none, and keeps a byte-order mark and CRLF", () => {
    const expected = `${HEAD}\n[sprites]\nship = "assets/ship.png"\n`;
    expect(added(HEAD)).toBe(expected);
    expect(added(`\ufeff${HEAD}`.replaceAll("\n", "\r\n"))).toBe(`\ufeff${expected}`.replaceAll("\n", "\r\n"));
  });

  it("goes after the section's last entry and its comment, and before the next section's", () => {
    const [before, after] = [
      `${HEAD}[sprites]\n# ship = "old.png"\nlogo = "a#b.png" # wide\n`,
      '\n[maps]\nship = "s.tmj"\n',
    ];
    expect(added(before + after)).toBe(`${before}ship = "assets/ship.png"\n${after}`);
  });

  it("gives an entry its new options in place", () => {
    const art = { ...SHIP, options: { frame: [16, 8], invert: true, dither: false } };
    expect(added(`${HEAD}[sprites]\n"ship"   = { file = "x}.png" }  # hero\n`, art)).toBe(
      `${HEAD}[sprites]\n"ship"   = { file = "assets/ship.png", frame = [16, 8], invert = true }  # hero\n`,
    );
  });

  it("quotes a name and a path that need it", () => {
    expect(added(HEAD, { ...SHIP, name: "écu", path: 'assets/a"$&.png' })).toContain('"écu" = "assets/a\\"$&.png"');
  });

  it("changes an entry that is a table of its own", () => {
    const art = { ...SHIP, options: { invert: true } };
    expect(added(`${HEAD}[sprites.ship]\nfile = "old.png"\n`, art)).toBe(
      `${HEAD}[sprites.ship]\nfile = "assets/ship.png"\ninvert = true\n`,
    );
  });

  it("gives a cart of one file a manifest", () => {
    expect([...withArtEntry(new Map([["game.lsp", bytes("")]]), SHIP).keys()]).toEqual(["game.lsp", "cart.toml"]);
  });
});

it("makes a name that Lisp can read from a file's", () => {
  expect(["My Ship (2).PNG", "16x16.png", "e\u0301cu.ase"].map(nameFor)).toEqual(["my-ship-2", "art-16x16", "écu"]);
});

it("never puts a dropped file over another one", () => {
  const files = new Map([["assets/Ship.png", bytes("old")]]);
  expect([pathFor(files, "ship.png", bytes("new")), pathFor(files, "ship.png", bytes("old"))]).toEqual([
    "assets/ship-2.png",
    "assets/Ship.png",
  ]);
});
