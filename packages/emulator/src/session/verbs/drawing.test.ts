import { drawOverlay, OVERLAY_COLOUR, presentFrame } from "@amberdeck/runtime/display";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { litCount, look as pixels } from "../../../../runtime/src/display/testing/look.ts";
import { look, play, press, run } from "../testing/play.ts";

const ART = `(defsprite dot (frame "#")) (defsprite hole (frame "oooo")) (defsprite slab (box 64 64))
  (defsprite arrow (frame "#o." "..#") (frame "###" "###"))
  (defmap floor (tile-size 64 64) (tile "#" slab) (rows "#"))`;

/** A cart that opens on one surface with these clauses. */
function surface(clauses, kind = "tactical", options = {}) {
  return play(`${ART}\n(defsurface s ${kind} ${clauses})\n(defn cart-init () (push-surface 's))`, options);
}

function drawn(code, ...area) {
  const session = surface(`(on-draw () ${code})`);
  expect(session.error).toBeNull();
  return pixels(session.display.frame, ...area);
}

const errorOf = (code) => surface(`(on-draw () ${code})`).error?.message;

/** The presented picture, with `+` for the overlay. */
function presented(session, x, y, w, h) {
  const rgba = new Uint8Array(1024 * 600 * 4);
  presentFrame(session.display.frame.packed(), rgba, "amber");
  drawOverlay(session.overlay(), rgba);
  const mark = (red) => (red === OVERLAY_COLOUR[0] ? "+" : red ? "#" : ".");
  const row = (top) => Array.from({ length: w }, (_, i) => mark(rgba[((top + 8) * 1024 + x + i) * 4])).join("");
  return Array.from({ length: h }, (_, i) => row(y + i));
}

describe("draw-sprite", () => {
  it("paints lit and black, leaves transparent alone, and inverts only inside the mask", () => {
    expect(drawn("(draw-sprite 'slab 0 0) (draw-sprite 'arrow 0 0)", 0, 0, 3, 2)).toEqual(["#.#", "###"]);
    expect(drawn("(draw-sprite 'arrow 0 0 'invert t)", 0, 0, 3, 2)).toEqual([".#.", "..."]);
  });

  it("floors a coordinate of -0.5, and takes a vec", () => {
    expect(drawn("(draw-sprite 'arrow (vec -0.5 0.9))", 0, 0, 3, 2)).toEqual(["...", ".#."]);
  });

  it("flips, scales, and aligns the scaled picture", () => {
    expect(drawn("(draw-sprite 'arrow 0 0 'flip 'y)", 0, 0, 3, 2)).toEqual(["..#", "#.."]);
    expect(drawn("(draw-sprite 'dot 2 2 'scale 3 'align 'center 'flip nil)", 0, 0, 5, 2)).toEqual([".....", ".###."]);
    expect(drawn("(draw-sprite 'dot 2 2 'scale 2 'align 'bottom-right)", 0, 1, 3, 2)).toEqual(["##.", "..."]);
  });

  it("floors the frame and wraps it both ways", () => {
    const frames = [0.9, 1, 2, -0.5, -2, 1e30].map(
      (frame) => drawn(`(draw-sprite 'arrow 0 0 'frame ${frame})`, 0, 0, 3, 1)[0],
    );
    expect(frames).toEqual(["#..", "###", "#..", "###", "#..", "#.."]);
  });

  it("names the nearest sprite or option for a misspelt one", () => {
    expect(errorOf("(draw-sprite 'arow 0 0)")).toMatch(/^draw-sprite: .*arow; did you mean arrow\?/);
    expect(errorOf("(draw-sprite 'dot 0 0 'align 'centre)")).toMatch(/did you mean center\?/);
    expect(errorOf("(draw-text 'dot 0 0 'scale 17)")).toMatch(/scale must be a whole number from 1 to 16/);
  });
});

describe("defsprite", () => {
  it("makes a frame of each clause, and of each rotation, from evaluated sizes and rows", () => {
    const session = play(`(let r 14) (defsprite a (disc r) (ring 20 2) (outline 3 9) (frame (list "#" "#.#")))
      (defsprite b (box 2 8) (rotations 4))`);
    expect(look(session, "(map (fn (i) (sprite-height 'a i)) (range 0 (sprite-frames 'a)))")).toBe("(29 41 9 2)");
    expect(look(session, "(map (fn (i) (sprite-width 'b i)) '(0 1 2 3 4))")).toBe("(2 8 2 8 2)");
  });

  it.each([
    ['(frame "#x")', /row 1 has "x"/],
    ["", /needs a frame/],
    ["(box 4097 1)", /w must be a number from 1 to 4096/],
    ['(frame (string-repeat "#" 4097))', /at most 4096 x 4096/],
    ["(disc 1) (rotations 361)", /1 to 360/],
    ["(disc 2000) (rotations 360)", /budget exceeded/],
  ])("refuses %s at its line", (clauses, message) => {
    expect(play(`\n(defsprite a ${clauses})`).error).toMatchObject({
      line: 2,
      message: expect.stringMatching(message),
    });
  });
});

describe("links, gauges, panels and text", () => {
  it("draws a link with both ends, the same from either", () => {
    const line = ["#....", ".##..", "...##"];
    expect(drawn("(draw-link 0 0 4 2)", 0, 0, 5, 3)).toEqual(line);
    expect(drawn("(draw-link 4 2 0 0)", 0, 0, 5, 3)).toEqual(line);
  });

  it("moves dashes along with the phase", () => {
    expect(drawn("(draw-link 0 0 99 0 'style 'dashed 'phase 2)", 0, 0, 14, 1)).toEqual(["..######....##"]);
  });

  it("clamps a gauge's fraction", () => {
    const bars = [-1, 0.5, 7].map((fraction) => drawn(`(draw-gauge 0 0 12 6 ${fraction})`, 0, 2, 12, 1)[0]);
    expect(bars).toEqual(["#..........#", "#.####.....#", "#.########.#"]);
  });

  it("blacks out the inside of a panel", () => {
    expect(drawn("(draw-sprite 'slab 0 0) (draw-panel 1 0 7 40)", 0, 9, 9, 1)).toEqual(["###...###"]);
  });

  it("draws only a glyph's lit pixels, unless it is inverted", () => {
    expect(drawn('(draw-sprite \'slab 0 0) (draw-text "▌" 0 0)', 0, 0, 8, 1)).toEqual(["########"]);
    expect(drawn("(draw-sprite 'slab 0 0) (draw-text \"▌\" 0 0 'invert t)", 0, 0, 8, 1)).toEqual(["....####"]);
  });

  it("starts a new line at a newline", () => {
    expect(drawn("(draw-text \"█\\n██\" 16 0 'align 'top-right)", 6, 7, 4, 2)).toEqual(["..##", "####"]);
  });

  it("clips a link, a gauge, a panel or an overlay shape that reaches 1e9 before any loop runs", () => {
    const session =
      surface(`(on-draw () (draw-link 0 0 1e9 0) (draw-link -3e38 -3e38 3e38 3e38) (draw-gauge 0 9 1e9 4 1)
      (draw-panel -1e9 500 3e9 1e9 "X") (debug-line 0 2 1e9 2) (debug-circle 0 0 1e9) (debug-rect -1e9 -1e9 3e9 3e9))`);
    expect(presented(session, 1022, 0, 2, 3)).toEqual(["##", "..", "++"]);
    expect(pixels(session.display.frame, 1022, 9, 2, 1)).toEqual(["##"]);
    expect(session.machines[0].steps.used).toBeLessThan(20_000);
  });

  it.each(["(draw-link 0 0 inf 0)", "(draw-sprite 'dot nan 0)", "(debug-line 0 0 0 inf)", "(draw-gauge 0 0 9 9 nan)"])(
    "refuses %s",
    (code) => expect(errorOf(code)).toMatch(/must be a finite number/),
  );

  it("refuses text of more than 1 MB, and a circular list prints short", () => {
    expect(errorOf('(draw-text (string-repeat "ab" 524289) 0 0)')).toMatch(/at most 1 MB/);
    expect(errorOf("(let ring (list 1)) (setcdr ring ring) (draw-text ring 0 0)")).toBeUndefined();
  });

  it("ends endless drawing with a budget error", () => {
    const session = surface("(on-draw () (while t (draw-panel 0 0 1024 584)))", "tactical", { painting: false });
    expect(session.error?.message).toMatch(/budget exceeded/);
  });
});

describe("the frame's order", () => {
  const frameOf = (scene, fades) =>
    surface(`(on-enter (args) ${scene} (set-camera 2.9 0) ${fades})
      (on-draw () (draw-sprite 'hole 4 0) (draw-sprite 'arrow 2 1 'frame 1) (debug-line 7 0 7 9))
      (on-hud () (draw-sprite 'arrow 4 0 'frame 1))`);

  it.each([
    ["(set-scene 'floor)", "", ["##..###+", "#######+"]],
    ["(set-scene 'floor)", "(fade-scene 0.5)", [".#..###+", "#.#.###+"]],
    ["(set-scene 'floor)", "(fade-hud 1)", ["##....#+", "#######+"]],
    ["(set-scene 'floor)", "(fade-scene 1) (fade-hud 0.5)", [".....#.+", "....#.#+"]],
    ["", "", ["....###+", "###.###+"]],
    ["", "(fade-scene 0.5)", ["....###+", "#.#.###+"]],
    ["", "(fade-scene 1) (fade-hud 1)", [".......+", ".......+"]],
  ])("is scene, sprites, scene fade, HUD, overlay: %s %s", (scene, fades, expected) => {
    expect(presented(frameOf(scene, fades), 0, 0, 8, 2)).toEqual(expected);
  });

  it("keeps a scene and its fade with their own surface, and redraws when a task changes them", () => {
    const session = surface(`(on-enter (args) (set-scene 'floor) (after 3 (fn () (fade-scene 0.5))))
      (command EVAL "OPEN" (push-surface 'over))) (defsurface over tactical (transition none) (command BACK "B" (pop-surface))`);
    const counts = [litCount(session.display.frame), litCount(run(session, 3).display.frame)];
    for (const key of ["EVAL", "BACK"]) counts.push(press(session, key) && litCount(session.display.frame));
    expect(counts).toEqual([4096, 2048, 0, 2048]);
  });

  it("lets no pixel verb run outside drawing, and no scene verb inside it", () => {
    expect(surface("(on-enter (args) (draw-sprite 'dot 0 0))").error?.message).toMatch(/only in on-draw or on-hud/);
    expect(surface("(on-draw () (draw-sprite 'dot 0 0))", "mode").error?.message).toMatch(/s is a mode surface/);
    expect(errorOf("(set-camera 0 0)")).toMatch(/this call is in on-draw/);
  });
});

describe("the overlay", () => {
  const SHAPES = '(debug-line 0 0 99 99) (debug-rect 5 5 20 20) (debug-circle 40 40 30) (debug-text 0 0 "HI")';

  it("never changes a hash", () => {
    const hashes = ["", SHAPES].map((code) => {
      const session = surface(`(on-tick () ${code}) (on-draw () ${code} (draw-sprite 'slab (ticks) 0))`, "experience");
      return [1, 2, 3].map(() => {
        presented(run(session, 1), 0, 0, 1, 1);
        return session.report().frame;
      });
    });
    expect(hashes[1]).toEqual(hashes[0]);
  });

  it("keeps a surface's shapes until the next redraw, and any other for one tick", () => {
    const session = play(`(deftask late (every 3) (debug-line 0 0 1 1) (stop-task 'late))
      (defsurface s tactical (command EVAL "A" (debug-circle 1 1 1)) (command CAR "B" nil))
      (defn cart-init () (start-task 'late) (push-surface 's))`);
    const kinds = () =>
      session
        .overlay()
        .map(({ kind }) => kind)
        .join();
    const seen = [
      () => press(session, "EVAL"),
      () => run(session, 2),
      () => run(session, 1),
      () => press(session, "CAR"),
    ];
    expect(seen.map((step) => step() && kinds())).toEqual(["circle", "circle,line", "circle", ""]);
  });

  it("drops calls past 4,096, and has room again in the next tick", () => {
    const session = run(surface("(on-tick () (dotimes (i 5000) (debug-circle (ticks) i 1)))", "experience"), 2);
    expect(session.overlay()).toHaveLength(4096);
    expect(session.overlay().at(-1)).toEqual({ kind: "circle", x: 2, y: 4095, r: 1 });
  });

  it("stays off the chrome", () => {
    const [plain, marked] = ["", "(debug-line 500 -50 500 900) (debug-circle 500 0 6) (debug-text 500 580 88)"].map(
      (code) => surface(`(on-draw () ${code})`),
    );
    for (const y of [-8, 584]) expect(presented(marked, 480, y, 60, 8)).toEqual(presented(plain, 480, y, 60, 8));
  });
});

describe("cells", () => {
  it("are cut at both edges and never wrap", () => {
    const { display } = play('(cell-print -1 1 1 0 "█▌") (cell-print 127 1 0 1 "▌█")');
    expect([pixels(display.frame, 0, 0, 8, 1), pixels(display.frame, 1016, 0, 8, 1)].flat()).toEqual([
      "####....",
      "....####",
    ]);
    expect(litCount(display.frame)).toBe(64);
  });

  it("drop and count a call aimed at row 0, row 74 or beyond", () => {
    const session = play(
      '(cell-set 0 0 65 1 0) (cell-print 0 74 1 0 "A") (cell-print-big 0 -1 1 0 "A" 4) (cell-set 200 1 65 1 0)',
    );
    expect([session.report().chromeViolations, litCount(session.display.frame)]).toEqual([3, 0]);
  });

  it("look the same on a mode surface and a pixel surface, where the camera does not move them", () => {
    const clauses = `(on-enter (args) (set-camera 9 9)) (on-draw () (cell-print-big -1 72 0 1 "Aé" 3) (cell-set 1 73 3 1 0)
      (cell-print 3 4 1 1 "xy") (half-block-rect -2 3 7 5 0))`;
    const [mode, tactical] = ["mode", "tactical"].map((kind) => surface(clauses, kind).display.frame);
    expect(pixels(mode, 0, 0, 64, 584)).toEqual(pixels(tactical, 0, 0, 64, 584));
    expect(litCount(mode)).toBeGreaterThan(1000);
  });

  it("stay on a mode surface until cleared, apart from the half blocks, which show over them", () => {
    const session = surface(
      `(on-enter (args) (half-block-set 0 1 0) (cell-print 0 1 1 0 "▌"))
      (command CAR "A" (half-block-clear)) (command CDR "B" (half-block-set 0 0 t) (cell-clear-cart-region))`,
      "mode",
    );
    const seen = () => pixels(session.display.frame, 2, 3, 4, 2).join(" ");
    expect([seen(), press(session, "CAR") && seen(), press(session, "CDR") && seen()]).toEqual([
      "##.. ####",
      "##.. ##..",
      "#### ....",
    ]);
  });

  it("are cleared before each on-draw", () => {
    const session = surface('(command CAR "A" nil) (on-draw () (cell-print (ticks) 1 1 0 "█"))', "mode");
    press(session, "CAR");
    expect(pixels(session.display.frame, 6, 0, 4, 1)).toEqual(["..##"]);
  });

  it("cannot be written from another handler of a pixel surface", () => {
    expect(surface("(on-enter (args) (cell-set 0 1 65 1 0))").error?.message).toMatch(
      /only while a mode surface is on top, or in on-draw/,
    );
  });
});

describe("whatever a cart draws", () => {
  const n = fc.oneof(
    fc.integer({ min: -40, max: 40 }),
    fc.integer({ min: 540, max: 620 }),
    fc.integer({ min: 66, max: 150 }),
    fc.constantFrom(-0.5, 1e9, -1e9, 3e38, 2 ** 32),
  );
  const TEMPLATES = [
    "(draw-sprite 'slab N N 'scale S 'flip 'xy 'align 'center)",
    "(draw-sprite 'slab N N 'fade 0.3)",
    "(draw-text \"A\\nB\" N N 'scale S 'invert t)",
    "(draw-map 'floor N N)",
    "(draw-link N N N N 'weight S 'style 'dashed 'phase N)",
    "(draw-gauge N N N N N)",
    '(draw-panel N N N N "TITLE")',
  ];
  const CELLS = [
    '(cell-print-big N N 0 1 "BIG" S)',
    "(cell-set N N 65 0 1)",
    "(half-block-rect N N N N t)",
    "(half-block-clear)",
    "(cell-clear-cart-region)",
  ];
  const calls = (templates) =>
    fc
      .array(
        fc.tuple(
          fc.constantFrom(...templates),
          fc.array(n, { minLength: 5, maxLength: 5 }),
          fc.integer({ min: 1, max: 16 }),
        ),
        { minLength: 8 },
      )
      .map((all) =>
        all
          .map(([code, numbers, scale]) =>
            code
              .replace(/ S\b/, ` ${scale}`)
              .split(/ N\b/)
              .reduce((done, rest, i) => `${done} ${numbers[i - 1]}${rest}`),
          )
          .join(" "),
      );
  const pixelCart = fc
    .tuple(calls([...TEMPLATES, ...CELLS]), n, n, fc.nat(4))
    .map(([code, x, y, fade]) => [
      `(on-enter (args) (set-scene 'floor) (set-camera ${x} ${y}) (fade-scene ${fade / 4}) (fade-hud ${fade / 8})) (on-draw () ${code}) (on-hud () ${code})`,
      "tactical",
    ]);
  const cart = fc.oneof(
    pixelCart,
    calls(CELLS).map((code) => [`(on-draw () ${code})`, "mode"]),
  );

  it("rows 0 and 74 do not change", () => {
    // The chrome is painted once, and the second draw comes after it.
    const chromeOf = (clauses, kind) => {
      const session = surface(`(command CAR "GO" nil) ${clauses}`, kind);
      expect(press(session, "CAR")).toMatchObject({ error: null, redrawn: true });
      return [-8, 584].flatMap((y) => pixels(session.display.frame, 0, y, 1024, 8)).join("");
    };
    const plain = { tactical: chromeOf("", "tactical"), mode: chromeOf("", "mode") };
    fc.assert(
      fc.property(cart, ([clauses, kind]) => chromeOf(clauses, kind) === plain[kind]),
      { seed: 1, numRuns: 80 },
    );
  });

  it("costs the same steps with painting off", () => {
    fc.assert(
      fc.property(cart, ([clauses, kind]) => {
        const [on, off] = [true, false].map((painting) => surface(clauses, kind, { painting }).machines[0].steps.used);
        expect(off).toBe(on);
      }),
      { seed: 2, numRuns: 30 },
    );
  });
});
