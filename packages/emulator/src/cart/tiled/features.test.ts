import { encode } from "jpeg-js";
import { describe, expect, it } from "vitest";
import { look as pixels } from "../../../../runtime/src/display/testing/look.ts";
import { Session } from "../../session/index.ts";
import { look, run } from "../../session/testing/play.ts";
import { readCart, usedPaths } from "../index.ts";
import { bmp } from "../testing/bmp.ts";
import { filesOf, refusal } from "../testing/files.ts";
import { gif } from "../testing/gif.ts";
import { drawn } from "../testing/png.ts";

/** Three tiles of 2 x 2: all lit, one lit corner, and all black. */
const SHEET = drawn(["###.oo", "##..oo"]);
const tileset = (inside = "", more = "") =>
  `<tileset firstgid="1" name="t" tilewidth="2" tileheight="2" ${more}><image source="t.png"/>${inside}</tileset>`;
const layer = (cells, more = "", inside = "") =>
  `<layer name="l" ${more}>${inside}<data encoding="csv">${cells}</data></layer>`;
const properties = (all) =>
  `<properties>${Object.entries(all)
    .map(
      ([name, value]) =>
        `<property name="${name}" type="${typeof value === "boolean" ? "bool" : "string"}" value="${value}"/>`,
    )
    .join("")}</properties>`;
const tmx = (inside, more = "") => `<map width="3" height="1" tilewidth="2" tileheight="2" ${more}>${inside}</map>`;

function cartFiles(map, { scale = 1, drawsObjects = false, draw = "", camera = 0, ...files } = {}) {
  return filesOf({
    "cart.toml": `[cart]\nname = "a"\n[maps]\nm = { file = "m.tmx", scale = ${scale}, draw-objects = ${drawsObjects} }`,
    "src/main.lsp": `(defsprite bar (box 8 1)) (defn cart-init () (push-surface 's))
      (defsurface s tactical (on-enter (args) (set-scene 'm) (set-camera ${camera} 0)) (on-draw () ${draw} nil))`,
    "m.tmx": map,
    "t.png": SHEET,
    ...files,
  });
}

async function started(map, options) {
  const session = new Session(await readCart(cartFiles(map, options)));
  expect(session.start().error).toBeNull();
  return run(session, 5);
}

const seen = (session) => pixels(session.display.frame, 0, 0, 6, 2).join(" ");
const shown = async (map, options) => seen(await started(map, options));
const asked = async (map, code, options) => look(await started(map, options), code);

describe("a layer", () => {
  const image = (more) => `<imagelayer ${more}><image source="t.png" trans="000000"/></imagelayer>`;

  it.each([
    [
      "an offset, with its group's",
      `<group offsetx="2">${layer("2,0,0", 'offsetx="1" offsety="1"')}</group>`,
      "...... ...#..",
    ],
    ["opacity, as a dither", layer("1,1,1", 'opacity="0.5"'), ".#.#.# #.#.#."],
    ["a dark tint", layer("1,1,0") + layer("0,1,1", 'tintcolor="#ff0000"'), "##.... ##...."],
    ["a light tint", layer("1,0,0", 'tintcolor="#ffffff00"'), "##.... ##...."],
    ["multiply", layer("1,1,0") + layer("3,1,1", 'mode="multiply"'), "..##.. ..##.."],
    ["add", layer("1,0,0") + layer("3,2,0", 'mode="add"'), "###... ##...."],
    ["difference", layer("1,1,0") + layer("2,3,2", 'mode="difference"'), ".####. ####.."],
    ["an image, with a clear colour", layer("0,0,1") + image(""), "###.## ##..##"],
    ["an image that repeats", image('offsetx="4" repeatx="1"'), "#...## ....##"],
    ["an image layer with no image", `<imagelayer/>${layer("2,0,0")}`, "#..... ......"],
    [
      "an embedded image",
      `<imagelayer><image format="png"><data encoding="base64">${Buffer.from(SHEET).toString("base64")}</data></image></imagelayer>`,
      "###... ##....",
    ],
  ])("is drawn with %s", async (_, layers, picture) => {
    expect(await shown(tmx(tileset() + layers))).toBe(picture);
  });

  it("may be a JPEG, whose size is checked before it is decoded", async () => {
    const data = Uint8Array.from({ length: 8 * 8 * 4 }, (_, i) => (i % 32 < 16 ? 255 : 0));
    const jpeg = new Uint8Array(encode({ width: 8, height: 8, data }, 90).data);
    const map = tmx('<imagelayer><image source="sky.JPG"/></imagelayer>');
    expect(await shown(map, { "sky.JPG": jpeg })).toBe("####.. ####..");
    const huge = jpeg.with(Buffer.from(jpeg).indexOf(Buffer.of(0xff, 0xc0)) + 5, 0x20);
    expect(await refusal(shown(map, { "sky.JPG": huge }))).toContain("sky.JPG:1:1: the image is 8 x 8200");
    expect(await refusal(shown(map, { "sky.JPG": SHEET }))).toContain("cannot be read as a JPEG");
  });

  it.each([
    ["sky.gif", gif([[1, 0, 1]], { transparent: 0 }), "###... ##...."],
    ["sky.BMP", bmp(24, [[255, 255, 255, 0, 0, 0, 255, 255, 255]]), "#.#... ##...."],
  ])("may be the image %s", async (name, bytes, picture) => {
    const map = tmx(`${tileset()}${layer("1,0,0")}<imagelayer><image source="${name}"/></imagelayer>`);
    expect(await shown(map, { [name]: bytes })).toBe(picture);
  });

  it("scrolls by its parallax, and then has no walls", async () => {
    const map = tmx(tileset(`<tile id="1">${properties({ solid: true })}</tile>`) + layer("0,0,2", 'parallaxx="0.5"'));
    const session = await started(map, { camera: 4 });
    expect([seen(session), look(session, "(map-solid? 'm 0 0 6 2)")]).toEqual(["..#... ......", "nil"]);
  });

  it.each([
    [layer("3,0,0"), "######"],
    [layer("3,0,0", 'parallaxx="2"'), "..####"],
    [layer("3,0,0", "", properties({ front: true })), "..####"],
    [layer("3,0,0", 'parallaxx="2"', properties({ front: false })), "######"],
    [layer("3,0,0", "", properties({ front: "north" })), "######"],
    [layer("3,0,0", 'parallaxx="2"') + layer("0,0,0"), "######"],
  ])("is in front if it says so, or is the nearest: %s", async (layers, row) => {
    expect(await shown(tmx(tileset() + layers), { draw: "(draw-sprite 'bar 0 0)" })).toBe(`${row} ......`);
  });

  it("keeps its walls when it is wholly clear, and counts them where its offset puts them", async () => {
    const map = tmx(
      tileset(`<tile id="0">${properties({ solid: true })}</tile>`) + layer("1,0,0", 'opacity="0" offsetx="4"'),
    );
    const session = await started(map);
    expect([seen(session), look(session, "(map-touching 'm 0 0 6 2 'solid)")]).toEqual(["...... ......", "((2 0 0))"]);
    session.evaluate("(map-set! 'm 1 0 1)");
    expect(seen(run(session, 1))).toBe("..#... ......");
  });
});

describe("a tile", () => {
  const one = (inside, more = "") => tmx(tileset(`<tile id="0" ${more}>${inside}</tile>`) + layer("0,1,0"));
  const shapes = (objects) => `<objectgroup>${objects}</objectgroup>`;
  const WALLS = "(map (fn (i) (map-solid? 'm (+ 8 (* 4 (mod i 2))) (* 4 (floor (/ i 2))) 4 4)) (range 0 4))";

  it("has tags from its class and its properties", async () => {
    const map = one(properties({ tags: "wet, deep", hurts: true, safe: false, oneWay: true }), 'class="lake"');
    expect(await asked(map, "(map-tags 'm 1 0)")).toBe("(one-way lake wet deep hurts)");
  });

  it.each([
    [shapes('<object width="2" height="2"/>'), "(t t t t)"],
    [shapes('<object y="1" width="9" height="1"/>'), "(nil nil t t)"],
    [shapes('<object x="2" rotation="90" width="2" height="1"/>'), "(nil t nil t)"],
    [shapes('<object><polygon points="2,-0.2 2,2 -0.2,2"/></object>'), "(nil t t t)"],
    [
      shapes('<object width="1" height="1"><ellipse/></object><object x="1" y="1"><point/></object>'),
      "(t nil nil nil)",
    ],
    [shapes('<object><polyline points="0,0 2,0"/></object>'), "(t t nil nil)"],
    [properties({ solid: false }) + shapes('<object width="2" height="2"/>'), "(nil nil nil nil)"],
    [properties({ solid: true, "one-way": "left" }), "(t t t t)"],
    [properties({ solid: "true" }) + shapes('<object width="1" height="1"/>'), "(t t t t)"],
  ])("has the walls of %s", async (inside, walls) => {
    expect(await asked(one(inside), WALLS, { scale: 4 })).toBe(walls);
  });

  it("holds from the top of its shape if it is one-way", async () => {
    const map = one(properties({ "one-way": true }) + shapes('<object y="1" width="2" height="1"/>'));
    expect(await asked(map, "(map-move 'm 9 0 1 1 0 99)", { scale: 4 })).toBe("(9 . 3)");
  });

  it("shows its animation's frames for their own times", async () => {
    const session = await started(
      one('<animation><frame tileid="0" duration="50"/><frame tileid="1" duration="100"/></animation>'),
    );
    const frames = Array.from({ length: 4 }, () => seen(run(session, 1)).slice(2, 4));
    expect([frames.join(" "), look(session, "(map-tile 'm 1 0)")]).toEqual(["## #. #. ##", "0"]);
  });

  it("takes its tileset's drawing offset and render size, and the map's render order", async () => {
    const nudged = tileset('<tileoffset x="1" y="1"/>') + layer("1,0,0");
    expect(await shown(tmx(nudged))).toBe("...... .##...");
    const small = tileset("", 'tilerendersize="grid"').replaceAll('="2"', '="1"');
    expect(await shown(tmx(small + layer("1,4,3")))).toBe("##..## ##..##");
    const wide = tileset().replace('tilewidth="2"', 'tilewidth="3"') + layer("2,1,0");
    expect(await shown(tmx(wide, 'renderorder="left-down"'))).toBe("...##. ...#..");
  });
});

describe("a tile object", () => {
  const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
  const object = (gid, more = 'y="2"', inside = "") => `<object gid="${gid}" ${more}>${inside}</object>`;
  const group = (inside, more = "") => `<objectgroup ${more}>${inside}</objectgroup>`;
  const [yes, no] = [true, false].map((drawn) => properties({ drawn }));
  const drawsObjects = true;
  const BLINKS =
    '<tile id="0"><animation><frame tileid="0" duration="50"/><frame tileid="1" duration="100"/></animation></tile>';

  it.each([
    [group(object(1)), false, false],
    [group(object(1)), true, true],
    [group(yes + object(1)), false, true],
    [`<group>${yes}${group(object(1))}</group>`, false, true],
    [group(no + object(1)), true, false],
    [group(no + object(1, 'y="2"', yes)), false, true],
    [group(yes + object(1, 'y="2"', no)), true, false],
    [group(object(1, 'y="2" visible="0"')), true, false],
    [group(object(1), 'visible="0"'), true, false],
  ])("is drawn only if the nearest that says so does, and stays a record: %s, %s", async (layers, drawsObjects, is) => {
    const session = await started(tmx(tileset() + layers), { drawsObjects });
    expect([seen(session)[0] === "#", look(session, "(length (map-objects 'm))")]).toEqual([is, "1"]);
  });

  it.each([
    ["its position", group(object(2, 'x="1" y="3"'), 'offsetx="2"'), "...... ...#.."],
    ["its size", group(object(2, 'y="4" width="6" height="4"')), "###... ###..."],
    ["its flips", group(object(2 + FLIP_X) + object(2 + FLIP_Y, 'x="4" y="2"')), ".#.... ....#."],
    ["a quarter turn", group(object(2, 'x="2" width="4" height="2" rotation="90"')), "...#.. ...#.."],
    ["no size", group(object(1, 'y="2" width="0.2" height="-3"')), "...... ......"],
    ["the lowest last", group(object(3, 'y="3"') + object(1)), "##.... ......"],
    ["its layer's own order", group(object(3, 'y="3"') + object(1), 'draworder="index"'), "##.... ##...."],
    ["its layer's place and opacity", layer("1,0,0") + group(object(3), 'opacity="0.5"'), "#..... .#...."],
    ["its layer's tint", layer("1,1,0") + group(object(1), 'tintcolor="#ff0000"'), "..##.. ..##.."],
  ])("is drawn with %s", async (_, layers, picture) => {
    expect(await shown(tmx(tileset() + layers), { drawsObjects })).toBe(picture);
  });

  it("is stretched to its size, and then flipped in the diagonal about its bottom left", async () => {
    const map = tmx(tileset() + group(object(1 + FLIP_DIAGONAL + FLIP_X, 'y="6" width="6" height="4"')));
    const session = await started(map, { drawsObjects, "t.png": drawn(["##", ".."]) });
    expect([seen(session), look(session, "(get 'flip-diagonal (car (map-objects 'm)))")]).toEqual([
      "..##.. ..##..",
      "t",
    ]);
  });

  it("follows its tileset's alignment and offset, the map's scale and its layer's parallax", async () => {
    const nudged = tileset('<tileoffset x="1" y="0"/>', 'objectalignment="topleft"');
    const map = tmx(nudged + group(object(2, 'x="1"'), 'parallaxx="0.5"'));
    expect(await shown(map, { drawsObjects, scale: 2, camera: 6 })).toBe(".##... .##...");
  });

  it.each([
    ["the map", { drawsObjects }],
    ["the cart", { draw: "(draw-sprite (tile-sprite 'm (get 'tile (car (map-objects 'm)))) 0 0 'at (ticks))" }],
  ])("plays its animation when %s draws it", async (_, options) => {
    const session = await started(tmx(tileset(BLINKS) + group(object(1))), options);
    expect(Array.from({ length: 4 }, () => seen(run(session, 1)).slice(0, 2)).join(" ")).toBe("## #. #. ##");
  });

  it("is left out of a map that is made from its own", async () => {
    const draw = "(draw-map (make-map 'm 1 1) 4 0)";
    expect(await shown(tmx(tileset() + group(object(1))), { drawsObjects, draw })).toBe("##.... ##....");
  });

  it.each(['width="1e5" height="1e5"', 'rotation="1e308"'])(
    "is refused if it is too large to draw: %s",
    async (more) => {
      const map = tmx(tileset() + group(object(1, more)));
      expect(await refusal(started(map, { drawsObjects }))).toContain("past its limit of 128 MB");
    },
  );
});

it("gives the cart a map's own properties, and finds a tag that has a space in it", async () => {
  const map = tmx(properties({ title: "PIER" }) + tileset('<tile id="0" class="deep sea"/>') + layer("0,1,0"));
  expect(await asked(map, `(list (map-properties 'm) (map-touching 'm 0 0 6 2 "deep sea"))`)).toBe(
    '(((title . "PIER")) ((1 0 0)))',
  );
});

it("gives the cart a layer's properties, though it is hidden or draws nothing", async () => {
  const foes = `<objectgroup name="Far foes" visible="0">${properties({ wakes: true })}</objectgroup>`;
  const session = await started(tmx(tileset() + layer("0,1,0") + foes));
  expect(look(session, `(list (map-properties 'm 'l) (map-properties 'm "Far foes"))`)).toBe("(nil ((wakes . t)))");
  expect(look(session, "(map-properties 'm 'sky)")).toContain('the map has no layer named "sky"');
});

it("gives the cart the objects of one layer", async () => {
  const group = (name, id) => `<objectgroup name="${name}"><object id="${id}" x="0" y="0"/></objectgroup>`;
  const session = await started(
    tmx(tileset() + layer("0,1,0") + group("Coins", 1) + group("é", 2) + group("Coins", 3)),
  );
  const ids = (name) => look(session, `(map (fn (each) (get 'id each)) (map-objects 'm ${name}))`);
  expect(["", "'Coins", '"é"', "'l"].map(ids)).toEqual(["(1 2 3)", "(1 3)", "(2)", "nil"]);
  expect(ids("'coin")).toContain('the map has no layer named "coin"');
});

describe("an infinite map", () => {
  const chunk = (x, y) => `<chunk x="${x}" y="${y}" width="2" height="1">0,1</chunk>`;
  const infinite = (chunks) =>
    tmx(`${tileset()}${layer(chunks)}<objectgroup><object x="2" y="0"/></objectgroup>`, 'infinite="1"');
  const WHERE = "(list (map-cols 'm) (map-rows 'm) (map-touching 'm 0 0 1e9 1e9) (get 'x (car (map-objects 'm))))";

  it.each([
    [chunk(16, 2), "(32 16 ((17 2 0)) 2)"],
    [chunk(-2, 0) + chunk(0, -20), "(32 48 ((17 12 0) (15 32 0)) 34)"],
    [chunk(4000, 0), "(16 16 ((1 0 0)) -7998)"],
    ["", "(3 1 nil 2)"],
  ])("covers its tiles, and its objects keep their places among them: %s", async (chunks, where) => {
    expect(await asked(infinite(chunks), WHERE)).toBe(where);
  });

  it("is refused if its tiles lie too far apart", async () => {
    expect(await refusal(started(infinite(chunk(0, 0) + chunk(1e9, 0))))).toContain("1000000001 x 16 tiles");
  });
});

describe("a template", () => {
  const files = {
    "parts/coin.tx": `<template><tileset firstgid="5" source="set.xml"/>
      <object name="coin" gid="6" width="2" height="2">${properties({ worth: "1", shiny: true })}</object></template>`,
    "parts/path.tj": JSON.stringify({ object: { type: "path", polyline: [{}, { x: 3, y: 0 }] } }),
    "parts/set.xml": '<tileset tilewidth="2" tileheight="2"><image source="../t.png"/></tileset>',
  };
  const objects = `<objectgroup><object template="parts/coin.tx" x="4" y="2">${properties({ worth: "5" })}</object>
    <object template="parts/path.tj" name="mine" x="1" rotation="90"/></objectgroup>`;
  const fields = (names) => `(map (fn (o) (map (fn (k) (get k o)) '(${names}))) (map-objects 'm))`;

  it("gives what an object leaves out, at the map's scale", async () => {
    expect(await asked(tmx(objects), fields("name type x y w worth shiny"), { ...files, scale: 2 })).toBe(
      '((coin nil 8 0 4 "5" t) (mine path 2 0 0 nil nil))',
    );
    expect(await asked(tmx(objects), fields("points rotation"), { ...files, scale: 2 })).toBe(
      "((nil nil) (((2 . 0) (2 . 6)) 90))",
    );
  });

  it.each([
    ['<tileset firstgid="9" source="./parts/set.xml"/>', "((9) (nil))"],
    [tileset(), "((4) (nil))"],
  ])("numbers its tile as the map does: %s", async (tilesets, tiles) => {
    expect(await asked(tmx(tilesets + objects), fields("tile"), files)).toBe(tiles);
  });

  it("goes with the cart, and so does an image layer's file", async () => {
    const map = tmx(`${objects}<imagelayer><image source="sky.png"/></imagelayer>`);
    const used = await usedPaths(cartFiles(map, { ...files, "sky.png": SHEET, "spare.png": SHEET }));
    expect([...used].sort()).toEqual(["cart.toml", "m.tmx", ...Object.keys(files), "sky.png", "src/main.lsp", "t.png"]);
  });
});

it("reads the JSON of Tiled 1.0, whose properties and tiles are objects", async () => {
  const old = {
    ...{ width: 1, height: 1, tilewidth: 2, tileheight: 2 },
    tilesets: [
      {
        ...{ firstgid: 1, image: "t.png", tilewidth: 2, tileheight: 2, tiles: { 0: { type: "rock" } } },
        ...{ tileproperties: { 0: { solid: true } }, tilepropertytypes: { 0: { solid: "bool" } } },
      },
    ],
    layers: [
      { type: "tilelayer", data: [1], properties: { a: "b" } },
      { type: "objectgroup", objects: [{ properties: { hp: "3", say: "3" }, propertytypes: { hp: "int" } }] },
    ],
  };
  const code = "(let o (car (map-objects 'm))) (list (map-tags 'm 0 0) (get 'hp o) (get 'say o))";
  expect(await asked(JSON.stringify(old), code)).toBe('((solid rock) 3 "3")');
});

describe("what is hidden or unused", () => {
  const broken = [
    ['<tileset firstgid="9" source="gone.tsx"/>', "no file gone.tsx"],
    ['<tileset firstgid="9" source="../../far.tsx"/>', "outside the cart's folder"],
    ['<tileset firstgid="9" tilewidth="2" tileheight="2"><image source="m.tmx"/></tileset>', "not a supported image"],
    ['<tileset firstgid="9"><tile id="0"><image source="absent.svg"/></tile></tileset>', "save it as a PNG"],
    ['<tileset firstgid="9"><tile id="0"><image source="gone.png"/></tile></tileset>', "no file gone.png"],
    [tileset(`<tile id="0">${properties({ solid: "maybe" })}</tile>`).replace('"1"', '"9"'), "must have the type bool"],
  ];

  it.each(broken)("refuses a map only once it is used: %s", async (more, message) => {
    expect(await shown(tmx(tileset() + more + layer("2,0,0")))).toBe("#..... ......");
    expect(await refusal(shown(tmx(tileset() + more + layer("2,9,0"))))).toContain(message);
  });

  it.each([
    '<imagelayer visible="0"><image source="gone.png"/></imagelayer>',
    layer("x", 'visible="0" opacity="half"'),
    `<group visible="0">${layer("99,0,0")}</group>`,
    '<objectgroup visible="0"><object template="gone.tx"/></objectgroup>',
    '<objectgroup><object visible="0" gid="99"/></objectgroup>',
  ])("refuses a map only once it is shown: %s", async (hidden) => {
    expect(await shown(tmx(tileset() + layer("2,0,0") + hidden))).toBe("#..... ......");
    expect(await refusal(shown(tmx(tileset() + hidden.replace('visible="0"', ""))))).not.toBe("accepted");
  });

  it("is read once its missing file arrives", async () => {
    const files = cartFiles(tmx(tileset()));
    files.delete("t.png");
    const tileCount = async (all) => (await readCart(all)).maps.get("m").tiles.length;
    expect([await tileCount(files), await tileCount(new Map(files).set("t.png", SHEET))]).toEqual([0, 3]);
  });
});

it.each([0, 17, 1.5, '"2"'])("refuses the scale %s in cart.toml", async (scale) => {
  expect(await refusal(started(tmx(""), { scale }))).toBe(
    "cart.toml:4:23: maps.m.scale must be a whole number from 1 to 16",
  );
});
