import { rowsPicture } from "@amberdeck/runtime/display";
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

  it("gives its objects while the cart is still loading", () => {
    const session = play(`${MAP} (let found (car (map-objects 'cave))) ${SPRITES}`);
    expect(look(session, "found")).toBe("((name . sentry) (type . sentry) (x . 2) (y . 2) (w . 2) (h . 2))");
  });

  it.each([
    ['(tile "#" rok) (rows "#")', /did you mean rock\?/],
    ['(tile "##" rock) (rows "#")', /a string of one character/],
    ['(tile "#" rock) (tile "#" water) (rows "#")', /has a tile clause already/],
    ['(tile "#" rock sollid) (rows "#")', /only solid can stand here, not sollid/],
    ['(rows (string-repeat "#" 1025))', /at most 1024 x 1024/],
    ["(rows (map str (range 0 1025)))", /at most 1024 x 1024/],
    ["(tile-size 8 8)", /needs its rows/],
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

describe("art from files", () => {
  const cartWith = (source, cells = [1, 0]) => ({
    ...cartOf(source),
    sprites: new Map([["écu", [rowsPicture(["###"])]]]),
    maps: new Map([
      [
        "cave",
        {
          ...{ cols: 2, rows: 1, tileWidth: 2, tileHeight: 2, layers: [Uint32Array.from(cells)] },
          tiles: [{ id: 5, picture: rowsPicture(["##", "##"]), solid: true }],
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
