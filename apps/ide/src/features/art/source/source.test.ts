import { applyEdits, applyTidily } from "@amberdeck/cart-lisp/analysis/syntax";
import { ONE_WAY, OPEN, SOLID } from "@amberdeck/runtime/maps";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cut, gridOf, withPath } from "../painter/grid.ts";
import { followFrames } from "./animations.ts";
import { sourcesOf } from "./definitions.ts";
import { removeItem } from "./edits.ts";
import { charactersIn, followGlyphs } from "./font-source.ts";
import { isName } from "./forms.ts";
import { addClause, addEntry, legendOf, setWall, spareCharacter, wallOf } from "./legend.ts";
import { translate } from "./map-paste.ts";
import { eraseEntry, readMap, takenCharacters, writeMap } from "./map-source.ts";
import { setFlag, setOption } from "./options.ts";
import { addCorner, moveCorner, removeCorner } from "./polygon.ts";
import { addFrame, framesOf, gridOfPicture, picturesOf, writeFrame } from "./sprite-source.ts";

function read(text) {
  const { definitions, constants } = sourcesOf(new Map([["main.lsp", new TextEncoder().encode(text)]]));
  return { definition: definitions[0], definitions, constants };
}

function editFrame(text, change) {
  const { definition, constants } = read(text);
  const [{ clause, picture }] = framesOf(definition, constants);
  return applyEdits(text, writeFrame(clause, change(gridOfPicture(picture))));
}

const resized = (width, height) => (grid) => cut(grid, { x: 0, y: 0, width, height }, 0);

const SHIP = `; é😀 before it
(defsprite ship (frame "#." ; nose
                       "o#" ; body
                       ".."))`;

describe("finding definitions", () => {
  it("goes on past a form that is half typed", () => {
    const { definitions } = read("(defsprite a (disc 1))\n(defn broken (\n(deftileset b)\n");
    expect(definitions.map(({ name }) => name)).toEqual(["a", "b"]);
  });

  it("works out shapes from plain constants, and gives no picture for what must be run", () => {
    const { definition, constants } = read("(let r 4)\n(defsprite a (disc r) (disc (* r 2)) (box 2 6) (rotations 4))");
    expect(framesOf(definition, constants).map(({ picture }) => picture?.width)).toEqual([9, undefined, 2]);
    expect(
      picturesOf(definition, constants)
        .slice(4)
        .map(({ width }) => width),
    ).toEqual([2, 6, 2, 6]);
  });

  it("takes as a name only what Lisp reads as one symbol", () => {
    expect(["ship-2", "écu", "12", "nil", "a b", "a)", "'a", "", "x".repeat(64)].filter(isName)).toEqual([
      "ship-2",
      "écu",
    ]);
  });
});

describe("writing a frame", () => {
  it("changes only the rows that were painted", () => {
    expect(editFrame(SHIP, (grid) => withPath(grid, [{ x: 1, y: 0 }], 1))).toBe(SHIP.replace('"#."', '"#o"'));
  });

  it("lines new rows up, with the file's own line ends", () => {
    const grown = SHIP.replace('".."', `".."\n${" ".repeat(23)}".."`);
    expect(editFrame(SHIP, resized(2, 4))).toBe(grown);
    expect(editFrame(SHIP.replaceAll("\n", "\r\n"), resized(2, 4))).toBe(grown.replaceAll("\n", "\r\n"));
    expect(editFrame('(defsprite a (frame "#" "o"))', resized(1, 3))).toBe('(defsprite a (frame "#" "o" "."))');
  });

  it("reads back as the grid that was written, with every comment, at any new size", () => {
    const side = fc.integer({ min: 1, max: 6 });
    fc.assert(
      fc.property(side, side, fc.nat(), (width, height, salt) => {
        const grid = gridOf(width, height, (x, y) => (x * 5 + y * 7 + salt) % 3);
        const text = editFrame(SHIP, () => grid);
        const { definition, constants } = read(text);
        expect(gridOfPicture(framesOf(definition, constants)[0].picture)).toEqual(grid);
        expect(text.match(/;.*/g)).toEqual(SHIP.match(/;.*/g));
      }),
      { seed: 1 },
    );
  });

  it("turns a shape into rows", () => {
    expect(editFrame("(defsprite a (box 2 2))", (grid) => grid)).toBe(
      `(defsprite a (frame "##"\n${" ".repeat(20)}"##"))`,
    );
  });

  it("adds a frame under its neighbour and that one's comment, and takes it away again", () => {
    const text = "(defsprite a\n  (disc 1) ; small\n  (disc 2))";
    const { definition } = read(text);
    const added = applyEdits(text, [
      addFrame(
        definition,
        definition.form.items[2],
        gridOf(1, 1, () => 2),
      ),
    ]);
    expect(added).toBe('(defsprite a\n  (disc 1) ; small\n  (frame "#")\n  (disc 2))');
    const { form } = read(added).definition;
    expect(applyEdits(added, [removeItem(form, form.items[4])])).toBe(
      '(defsprite a\n  (disc 1) ; small\n  (frame "#"))',
    );
  });
});

describe("writing a map", () => {
  const CAVE = '(defmap cave\n  (tile "█" rock solid) (tile "\\"" grass)\n  (rows "██ x"\n        "█"))';
  const { definition, constants } = read(CAVE);
  const map = readMap(definition.form, legendOf(definition, constants));

  it("keeps characters that it does not know, pads with the map's own empty one, and escapes quotes", () => {
    const grid = withPath(map.grid, [{ x: 2, y: 1 }], '"'.charCodeAt(0));
    expect(applyEdits(CAVE, writeMap(map, grid))).toBe(CAVE.replace('"█"))', '"█ \\" "))'));
  });

  it("gives a new entry a character that means nothing yet", () => {
    const taken = takenCharacters(map.legend, [definition]);
    const spares = ["water", "sentry"].map((name, i) => spareCharacter(taken, i ? "object" : "tile", name, "x"));
    expect(spares).toEqual(["#", "S"]);
    expect(applyEdits(CAVE, [addEntry(definition, "object", "S", "sentry")])).toContain(
      'grass)\n  (object "S" sentry)\n  (rows',
    );
  });

  it("makes a tile solid, and not", () => {
    const edits = map.legend.entries.flatMap((entry, i) => setWall(entry, [OPEN, SOLID][i]));
    expect(applyEdits(CAVE, edits)).toContain('(tile "█" rock) (tile "\\"" grass solid)');
    expect(applyEdits(CAVE, setWall(map.legend.entries[0], ONE_WAY))).toContain('(tile "█" rock one-way)');
  });
});

it.each([
  ["(tags solid)", SOLID, OPEN, ""],
  ["(tags wet solid)", SOLID, ONE_WAY, " (tags wet) one-way"],
  ["solid (tags one-way)", ONE_WAY, SOLID, " solid"],
  ["(tags solid one-way)", ONE_WAY, SOLID, " (tags solid)"],
])("reads and changes the wall of a tile with %s", (options, before, after, expected) => {
  const text = `(deftileset t (tile "#" a ${options}))`;
  const { definition, constants } = read(text);
  const [entry] = legendOf(definition, constants).entries;
  expect(wallOf(entry)).toBe(before);
  expect(applyEdits(text, setWall(entry, after))).toBe(`(deftileset t (tile "#" a${expected}))`);
});

it("erases a tileset's tile from the rows and layers of a map that has no tile of its own for the character", () => {
  const text = `(deftileset t (tile "b" bush))
(defmap m (tileset t) (layer (rows "b ")) (rows "#b." "b"))
(defmap own (tileset t) (tile "b" boat) (rows "b"))`;
  const { definitions, constants } = read(text);
  const [gone] = legendOf(definitions[0], constants).entries;
  const edits = definitions.flatMap((each) => eraseEntry(each, legendOf(each, constants, [definitions[0]]), gone));
  expect(applyEdits(text, edits)).toBe(text.replace('"b "', '"  "').replace('"#b." "b"', '"#.." "."'));
});

it.each([
  ["(deftileset t\n  (a) ; one\n  (b)\n  (c))", "(deftileset t\n  (a) ; one\n  (c))"],
  ["(deftileset t\n  (a)\n  (b) ; two\n  (c))", "(deftileset t\n  (a)\n  ; two\n  (c))"],
  ["(deftileset t\n  (a) ; one\n  (b))", "(deftileset t\n  (a)) ; one"],
])("takes the second clause neatly out of %j", (text, expected) => {
  const { form } = read(text).definition;
  expect(applyTidily(text, [removeItem(form, form.items[3])])).toBe(expected);
});

it.each([2, 10])("lines a new clause up with rows that are indented by %i", (columns) => {
  const newLine = `\n${" ".repeat(columns)}`;
  const text = `(defmap m (tileset t)${newLine}(rows "#"))`;
  expect(applyEdits(text, [addClause(read(text).definition, ["layer"], () => "(layer)")])).toBe(
    `(defmap m (tileset t)${newLine}(layer)${newLine}(rows "#"))`,
  );
});

it("lists a tile that has no sprite", () => {
  const { definitions, constants } = read('(deftileset t (tile "|" nil solid))');
  expect(legendOf(definitions[0], constants).entries).toMatchObject([{ character: "|", name: "nil" }]);
});

it("gives a map its tileset's legend and sizes, under its own", () => {
  const { definitions, constants } =
    read(`(let big 4) (deftileset t (tile-size 8 6) (scale 2) (tile "#" a) (tile "x" b) (picture sky))
    (defmap m (tileset t) (scale big) (tile "x" c) (layer (rows "q")) (rows "#"))`);
  const legend = legendOf(definitions[1], constants, [definitions[0]]);
  expect(legend).toMatchObject({
    tileWidth: 8,
    tileHeight: 6,
    scale: 4,
    scenery: [{ owner: { name: "t" } }, { owner: { name: "m" } }],
  });
  expect(legend.entries.map(({ name, owner }) => name + owner.name)).toEqual(["at", "cm"]);
  expect([...takenCharacters(legend, [definitions[1]])].join("")).toBe(". #xq");
});

it.each([
  [
    '(defmap m ; why\n (rows "#"))',
    (form) => setOption(form, "scale", ["2"]),
    '(defmap m (scale 2) ; why\n (rows "#"))',
  ],
  ["(defmap m (scale 2) (tileset a))", (form) => setOption(form, "scale", []), "(defmap m (tileset a))"],
  ['(defmap m (tile "#" solid))', (form) => setFlag(form.items[2], "solid", true), '(defmap m (tile "#" solid solid))'],
  [
    '(defmap m (tile "#" a (solid) ; hard\n))',
    (form) => setFlag(form.items[2], "solid", false),
    '(defmap m (tile "#" a ; hard\n))',
  ],
  [
    "(defsprite p (polygon 0 0 w 0 0 w)) (let w 9)",
    (form, all) => moveCorner(form.items[2], all, 1, { x: 9, y: 0.1 }),
    "(defsprite p (polygon 0 0 w 0.1 0 w)) (let w 9)",
  ],
  [
    "(defsprite p (polygon 1 2 3 4 5 6))",
    (form) => addCorner(form.items[2], 2, { x: -7, y: 8 }),
    "(defsprite p (polygon 1 2 3 4 5 6 -7 8))",
  ],
  [
    "(defsprite p (polygon 1 2 3 4 5 6 7 8))",
    (form) => removeCorner(form.items[2], 0),
    "(defsprite p (polygon 3 4 5 6 7 8))",
  ],
])("changes only what it must of %j", (text, change, expected) => {
  const { definition, constants } = read(text);
  expect(applyEdits(text, change(definition.form, constants))).toBe(expected);
});

it.each([
  ["(animation a (frames 0 1 2 1) (ticks 1 2 3 4))", [0, -1, 1], " (animation a (frames 0 1) (ticks 1 3))"],
  ["(animation a (frames 1))", [0, -1, 1], ""],
  ["(animation a (frames 0 2))", [0, 2, 3], " (animation a (frames 0 3))"],
  ["(animation a (ticks 5))", [0, 2, 3], " (animation a (ticks 5))"],
  ["(animation a (ticks 5 6 7))", [0, 1, 2], " (animation a (ticks 5 6 7) (frames 0 1 2))"],
  ["(animation a (frames (range 0 3)))", [0, 2, 3], " (animation a (frames (range 0 3)))"],
])("%s keeps its pictures when the frames go to %j", (clause, places, expected) => {
  const text = `(defsprite s ${clause})`;
  const { definition, constants } = read(text);
  expect(applyEdits(text, followFrames(definition, constants, places))).toBe(`(defsprite s${expected})`);
});

it.each([
  [[1, 0, 2, 3], "BAC"],
  [[0, -1, 1, 2], "AC"],
  [[0, 2, 3, 4], "A□BC"],
  [[0, 1, 3, 2], "AB□C"],
  [[0, 1, 2, 4], "ABC"],
])("a font's characters keep their pictures when the frames go to %j", (places, characters) => {
  const text = '(deffont f s "ABC")';
  expect(applyEdits(text, followGlyphs(read(text).definition, places))).toBe(`(deffont f s "${characters}")`);
});

it("reads a font's characters from a string or a quoted list, and from nothing else", () => {
  const { definitions } = read(`(deffont a s "Aé") (deffont b s '("AB" "C")) (deffont c s (str "A"))`);
  expect(definitions.map((each) => charactersIn(each)?.join(" "))).toEqual(["A é", "A B C", undefined]);
});

it("pastes the same tiles into a map with another legend, adding the clauses that it lacks", () => {
  const text = `(defmap a (tile "#" wall solid) (tile "~" water) (object "S" start) (rows "#~S.x"))
(defmap b (tile "#" water) (tile "x" wall)
  (rows "     "))`;
  const { definitions, constants } = read(text);
  const [a, b] = definitions.map((definition) => readMap(definition.form, legendOf(definition, constants)));
  const { piece, edits } = translate(a.grid, a, definitions[1], b);
  expect(
    applyEdits(text, [...edits, ...writeMap(b, piece)])
      .split("(defmap b")[1]
      .replace(/\n +/g, " "),
  ).toBe(' (tile "#" water) (tile "x" wall) (tile "w" wall solid) (object "S" start) (rows "w#S  "))');
  expect(translate(a.grid, a, definitions[0], a)).toEqual({ piece: a.grid, edits: [] });
});

it("keeps no more definitions than a cart could load", () => {
  const dense = `(defsprite a ${`${"'".repeat(100)}a `.repeat(996)})\n`;
  const filesOf = (texts) => new Map(texts.map((text, i) => [`${i}.lsp`, new TextEncoder().encode(text)]));
  expect(sourcesOf(filesOf([dense.repeat(8)])).definitions.length).toBe(0);
  expect(sourcesOf(filesOf(Array(8).fill(dense))).definitions.length).toBe(6);
});
