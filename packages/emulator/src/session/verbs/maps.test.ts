import { rowsPicture } from "@amberdeck/runtime/display";
import { groundLayer, SOLID } from "@amberdeck/runtime/maps";
import { describe, expect, it } from "vitest";
import { look as pixels } from "../../../../runtime/src/display/testing/look.ts";
import { Session } from "../index.ts";
import { cartOf, look, play, run } from "../testing/play.ts";

const MAP = `(defmap cave (tile-size 2 2) (tile "█" rock solid) (tile "~" water) (object "S" sentry) (rows "███" "~S"))`;
const SPRITES = '(defsprite rock (box 2 2)) (defsprite water (frame "#." ".."))';
const SHOWN = "(defsurface s tactical (on-enter (args) (set-scene 'cave))) (defn cart-init () (push-surface 's))";
const CAVE = `${MAP}\n${SPRITES}\n${SHOWN}`;

const seen = (session) => pixels(session.display.frame, 0, 1, 6, 2);

describe("defmap", () => {
  it("takes sprites that are defined after it, any character, and short rows", () => {
    const session = play(CAVE);
    expect(seen(session)).toEqual(["######", "#....."]);
    expect(
      look(session, "(list (map-cols 'cave) (map-tile 'cave 0.9 1) (map-tile 'cave 1 1) (map-tile 'cave -1 0))"),
    ).toBe("(3 water nil nil)");
  });

  it("has walls and tags that are not seen, in tiles with no sprite", () => {
    const session = play(CAVE.replace('"█" rock', '"█" nil').replace('"~" water', '"~" nil (tags exit)'));
    expect(seen(session)).toEqual(["......", "......"]);
    session.evaluate(`(map-set! 'cave 2 1 "█")`);
    expect(look(session, "(list (map-touching 'cave 0 2 6 2 'solid) (map-tags 'cave 0 1))")).toBe(
      "(((2 1 nil)) (exit))",
    );
  });

  it("gives its objects while the cart is still loading", () => {
    const session = play(`${MAP} (let found (car (map-objects 'cave))) ${SPRITES}`);
    expect(look(session, "found")).toBe("((name . sentry) (type . sentry) (x . 2) (y . 2) (w . 2) (h . 2))");
  });

  it.each([
    ['(tile "#" rok) (rows "#")', /did you mean rock\?/],
    ['(tile "##" rock) (rows "#")', /a string of one character/],
    ['(tile "#" rock) (tile "#" water) (rows "#")', /has a tile clause already/],
    ['(tile "#" rock sollid) (rows "#")', /sollid is not a clause here; did you mean solid/],
    ['(rows (string-repeat "#" 1025))', /at most 1024 x 1024/],
    ["(rows (map str (range 0 1025)))", /at most 1024 x 1024/],
    ["(tile-size 8 8)", /needs its rows/],
    ['(tile "#" rock animate) (rows "#")', /animate is written \(animate TICKS\)/],
    ['(tileset stone) (rows "#")', /no tileset is named stone/],
    ['(scale 17) (rows "#")', /from 1 to 16/],
    ['(picture sky) (rows "#")', /no sprite is named sky/],
    ['(layer front) (rows "#")', /a layer needs its rows/],
  ])("refuses %s at its line", (clauses, message) => {
    expect(play(`${SPRITES}\n(defmap m ${clauses})`).error).toMatchObject({
      line: 2,
      message: expect.stringMatching(message),
    });
  });
});

describe("map-set!", () => {
  it("changes what is drawn and what is solid, even from a timer, until map-reset!", () => {
    const session = play(
      `${CAVE} (after 1 (fn () (map-set! 'cave 0 0 nil) (map-set! 'cave 2 1 'rock))) (after 2 (fn () (map-reset! 'cave)))`,
    );
    expect(seen(run(session, 1))).toEqual(["..####", "#...##"]);
    expect(look(session, "(list (map-solid? 'cave 0 0 2 2) (map-solid? 'cave 4 2 2 2))")).toBe("(nil t)");
    expect(seen(run(session, 1))).toEqual(["######", "#....."]);
  });

  it("refuses a cell outside the map, and a tile that there is not", () => {
    const session = play(CAVE);
    expect(look(session, "(map-set! 'cave 3 0 nil)")).toMatch(/column 3, row 0 is outside the map/);
    expect(look(session, "(map-set! 'cave 0 0 7)")).toMatch(/the id of one of this map's tiles/);
  });
});

it("forgets a hit at the next free move", () => {
  const moves = "(map (fn (dy) (map-move 'cave 0 2.5 1 1 0 dy) (map-hit)) '(-9 0.25))";
  expect(look(play(CAVE), moves)).toBe("((0 . 1) nil)");
});

it("after a hot reload shows a tile's new picture, and keeps the cart's edits", () => {
  const session = play(CAVE);
  session.evaluate("(map-set! 'cave 2 1 'rock)");
  expect(session.reload(cartOf(CAVE.replace("(box 2 2)", '(frame ".#" ".#")'))).error).toBeNull();
  expect(seen(session)).toEqual([".#.#.#", "#....#"]);
});

const STONE = `(deftileset stone (tile-size 2 2) (scale 2)
  (tile "#" rock solid) (tile "-" rock (one-way)) (tile "~" water (tags wet deep) nil) (object "S" start))`;
const MINE = `(defmap cave (tileset stone) (rows "#~S" "-.~" "###"))`;

it.each([
  ["(defmap m (tileset 'stone))", "tileset must be a name with no quotes, got (quote stone)"],
  ["(deftileset s (picture nil))", "sprite must be a name with no quotes, got nil"],
  ['(deftileset s (tile "#" rock (tags "wet")))', 'tag must be a name with no quotes, got "wet"'],
  ["(defmap m (tileset (stone)))", "tileset must be a name with no quotes, got (stone)"],
  ["(defmusic m (pattern 0 (channel 0 C4)))", "defmusic m: pattern: name must be a name, not a number, got 0"],
])("says how a name is written in %s", (source, message) => {
  expect(new Session(cartOf(source)).start().error?.message).toContain(message);
});

describe("a tileset", () => {
  it.each([
    [STONE, MINE],
    [MINE, STONE],
  ])("gives a map its legend, in screen pixels, whichever comes first", (first, second) => {
    const session = play(`${first} ${second} (let start (car (map-objects 'cave))) ${SPRITES} ${SHOWN}`);
    expect(pixels(session.display.frame, 0, 1, 8, 2)).toEqual(["######..", "####...."]);
    expect(look(session, "(list (map-width 'cave) (get 'x start) (get 'h start))")).toBe("(12 8 4)");
    expect(look(session, "(map-cast 'cave 6 2 0 99)")).toBe("((6 . 8) 6 (1 . 2) top)");
  });

  it("must be there before its map is used", () => {
    expect(play(`${MINE} (map-objects 'cave) ${STONE}`).error.message).toMatch(/no tileset is named stone/);
  });

  it("gives way to a map's own clauses", () => {
    const session = play(`${SPRITES} ${STONE} (defmap m (tileset stone) (scale 1) (tile "#" water) (rows "#-"))`);
    expect(look(session, "(list (map-width 'm) (map-tags 'm 0 0) (map-tags 'm (vec 1 0)))")).toBe("(4 nil (one-way))");
  });

  it("has tags to ask for, which a tile that is set has too", () => {
    const session = play(`${SPRITES} ${STONE} ${MINE} (map-set! 'cave 2 2 'water) (map-set! 'cave 1 1 "-")`);
    const touching = (box) => look(session, `(map-touching 'cave ${box})`);
    expect(touching("-9 -9 17 14")).toBe("((0 0 rock) (1 0 water) (0 1 rock) (1 1 rock))");
    expect(touching("0 0 1e9 1e9 'deep")).toBe("((1 0 water) (2 1 water) (2 2 water))");
    expect(touching("(vec 4 4) (vec 4 4) 'one-way")).toBe("((1 1 rock))");
    expect(touching("99 0 4 4")).toBe("nil");
  });

  it("makes a wall or a platform of a tile that says so among its tags", () => {
    const tagged = STONE.replace("rock solid", "rock (tags solid)").replace("(one-way)", "(tags one-way)");
    const session = play(`${SPRITES} ${tagged} ${MINE} (map-set! 'cave 0 0 nil)`);
    expect(look(session, "(list (map-solid? 'cave 0 8 1 1) (map-move 'cave 0 0 1 1 0 20) (map-tags 'cave 0 1))")).toBe(
      "(t (0 . 3) (one-way))",
    );
  });

  it("lets a cell be copied by its character, though another tile has its sprite", () => {
    const session = play(`${SPRITES} ${STONE.replace('"-"', '"═"')} ${MINE.replace("-", "═")}`);
    session.evaluate("(dotimes (col 2) (map-set! 'cave col 2 (map-character 'cave col 1)))");
    expect(look(session, "(list (map-tags 'cave 0 2) (map-tags 'cave 1 2))")).toBe("((one-way) nil)");
  });

  it("changes its maps, named or made, when it is edited, and their edits stay", () => {
    const source = `${SPRITES} ${STONE} ${MINE} (defvar made (make-map 'stone 2 1 "~"))`;
    const session = play(source);
    session.evaluate("(map-set! 'cave 1 1 'water) (map-set! made 1 0 \"-\")");
    const edited = source
      .replace("(tags wet deep)", "solid")
      .replace("(scale 2)", "(scale 3)")
      .replace("(one-way)", "");
    expect(session.reload(cartOf(edited)).error).toBeNull();
    expect(look(session, "(list (map-tags 'cave 1 1) (map-tags made 0 0) (map-tags made 1 0) (map-width made))")).toBe(
      "((solid) (solid) nil 12)",
    );
  });
});

describe("make-map", () => {
  const MADE = `(let made (make-map 'stone 3 2 'rock)) ${SHOWN.replace("'cave", "made")}`;

  it("can be a scene, with sprites that are defined later, and goes back in time", () => {
    const session = play(`${STONE} ${MADE} ${SPRITES}`);
    const before = session.snapshot();
    const state = () => [
      pixels(run(session, 1).display.frame, 2, 0, 8, 1)[0],
      look(session, "(map-solid? made 4 0 4 4)"),
    ];
    session.evaluate("(map-set! made 1 0 nil)");
    expect(state()).toEqual(["##....##", "nil"]);
    before.restore();
    expect(state()).toEqual(["########", "t"]);
  });

  it("keeps apart the cells of two characters with one sprite when its tileset is edited", () => {
    const made = `${SPRITES} ${STONE} (let m (make-map 'stone 2 1)) (map-set! m 0 0 "-") (map-set! m 1 0 "#")`;
    const session = play(made);
    expect(session.reload(cartOf(made.replace("(scale 2)", "(scale 3)"))).error).toBeNull();
    expect(look(session, "(list (map-width m) (map-tags m 0 0) (map-tags m 1 0))")).toBe("(12 (one-way) (solid))");
  });

  it("counts as live data only while it is held", () => {
    const making = (keep) =>
      `${SPRITES} ${STONE} (let all nil) (dotimes (i 14) (set all (cons (make-map 'stone 1024 1024) ${keep})))`;
    expect(play(making("nil")).error).toBeNull();
    expect(play(making("all")).error.message).toMatch(/memory/);
  });
});

describe("an animated tile", () => {
  const SEA = `(defsprite wave (frame "#.") (frame ".#")) (defmap cave (tile-size 2 1) (tile "~" wave (animate 3)) (rows "~"))`;
  const drawnBy = (clause) => `(let draws 0) (defsurface s tactical ${clause}) (defn cart-init () (push-surface 's))`;

  it.each([
    "(on-enter (args) (set-scene 'cave)) (on-draw () (set draws (+ draws 1)))",
    "(on-draw () (set draws (+ draws 1)) (draw-map 'cave 0 0))",
  ])("has a tactical surface drawn again just when its frame changes: %s", (clause) => {
    const session = run(play(`${SEA} ${drawnBy(clause)}`), 5);
    const frames = Array.from({ length: 6 }, () => pixels(run(session, 1).display.frame, 0, 0, 2, 1)[0]);
    expect([frames.join(" "), look(session, "draws")]).toEqual(["#. #. #. .# .# .#", "4"]);
  });
});

describe("scenery", () => {
  const LAND = `(defsprite dot (frame "#...")) (defsprite blot (frame "o")) (defsprite bar (box 12 1))
    (defmap cave (tile-size 1 1) (tile "#" dot) (tile "o" blot)
      (picture dot (parallax 0.5) (repeat x))
      (layer (rows ".......o") (parallax 2 1) (offset 0 2) front)
      (rows "." "...#"))`;
  const shown = (clauses) => {
    const session = play(`${LAND} (defsurface s tactical ${clauses}) (defn cart-init () (push-surface 's))`);
    return pixels(run(session, 5).display.frame, 0, 0, 8, 3);
  };
  const BAR = "(draw-sprite 'bar 0 2)";

  it.each([
    `(on-enter (args) (set-scene 'cave) (set-camera 2 0)) (on-draw () ${BAR})`,
    `(on-draw () (with-camera 2 0 (draw-map 'cave 0 0 'layers 'behind) ${BAR} (draw-map 'cave 0 0 'layers 'front)))`,
    `(on-draw () ${BAR} (draw-map 'cave -2 0))`,
  ])("scrolls at its own rate, behind and in front: %s", (clauses) => {
    expect(shown(clauses)).toEqual(["...#...#", ".#......", "###.####"]);
  });

  it("has no tiles to ask for", () => {
    expect(look(play(LAND), "(map-touching 'cave 0 0 99 99)")).toBe("((3 1 dot))");
  });
});

describe("paths and sight", () => {
  const session = play(`${SPRITES} (defmap m (tile "#" rock solid) (rows "..#." "..#." "..#."))`);

  it.each([
    ["(map-path 'm (vec 0 0) (vec 1 2) 'diagonal t)", "((1 . 1) (1 . 2))"],
    ["(map-path 'm 0.5 0.5 1 0)", "((1 . 0))"],
    [
      "(list (map-path 'm 0 0 3 0) (map-path 'm 0 0 0 0) (map-path 'm -1 0 0 0) (map-path 'm 0 0 9 0))",
      "(nil nil nil nil)",
    ],
    ["(let d (map-distances 'm (vec 0 0) 'limit 2)) (list (matrix-ref d 2 0) (matrix-ref d 2 1))", "(2 nil)"],
    ["(map-fov 'm (vec 3 0) 1)", "((2 . 0) (3 . 0) (3 . 1))"],
    [
      "(let s (make-matrix 3 4 0)) (map-fov 'm 0 0 9 'into s 'mark 7) (list (matrix-ref s 0 2) (matrix-ref s 0 3))",
      "(7 0)",
    ],
    ["(map-fov 'm 0 0 9 'into (make-matrix 4 3))", "error: map-fov: into must have 3 rows and 4 columns, not 4 and 3"],
  ])("%s gives %s", (code, value) => {
    expect(look(session, code)).toBe(value);
  });
});

describe("art from files", () => {
  const cartWith = (source, cells = [1, 0]) => ({
    ...cartOf(source),
    sprites: new Map([["écu", { frames: [rowsPicture(["###"])], timeline: null, animations: [], slices: [] }]]),
    maps: new Map([
      [
        "cave",
        {
          ...{
            cols: 2,
            rows: 1,
            tileWidth: 2,
            tileHeight: 2,
            scale: 1,
            layers: [groundLayer(2, 1, Uint32Array.from(cells))],
          },
          tiles: [{ id: 5, picture: rowsPicture(["##", "##"]), wall: SOLID }],
          objects: [
            {
              name: "",
              type: "door",
              x: 1,
              y: 2,
              w: 3,
              h: 4,
              properties: [
                ["key", "rôuge"],
                ["locked", true],
              ],
            },
          ],
        },
      ],
    ]),
  });
  const started = (source) => {
    const session = new Session(cartWith(source));
    session.start();
    return session;
  };

  it("is there by name while the sources load, with Tiled's ids and properties", () => {
    const session = started("(let all (list (sprite-width 'écu) (map-tile 'cave 0 0) (map-objects 'cave)))");
    expect(look(session, "all")).toBe(
      '(3 5 (((name) (type . door) (x . 1) (y . 2) (w . 3) (h . 4) (key . "rôuge") (locked . t))))',
    );
  });

  it("keeps a map's edits over a reload, unless its file has changed", () => {
    const session = started(SHOWN);
    session.evaluate("(map-set! 'cave 1 0 5)");
    session.reload(cartWith(`${SHOWN} (let more 1)`));
    expect(seen(session)[0]).toBe("####..");
    session.reload(cartWith(SHOWN, [0, 1]));
    expect(seen(session)[0]).toBe("..##..");
  });

  it("gives way to a defsprite, comes back when that is deleted, and goes with its file", () => {
    const session = started("(defsprite écu (box 9 9))");
    const widths = [undefined, cartWith("nil"), cartOf("nil")].map((cart) => {
      if (cart) session.reload(cart);
      return look(session, "(sprite-width 'écu)");
    });
    expect(widths).toEqual(["9", "3", expect.stringMatching(/no sprite is named écu/)]);
  });
});
