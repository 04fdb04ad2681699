import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { litCount, look as pixels } from "../../../../runtime/src/display/testing/look.ts";
import { cartOf, look, play, run } from "../testing/play.ts";

const ART = `(defsprite slab (box 8 8))
  (defsprite arrow (frame "#o." "..#") (slice tip 2 1 1 1))
  (defsprite bar (box 1 1) (box 2 1) (box 3 1) (box 4 1)
    (animation pulse (frames 0 2) (ticks 1 3)) (animation grow (frames (range 1 4)) (times 1)))`;

const stage = (code, more = "") =>
  `${ART} ${more}\n(defsurface s experience (on-draw () ${code}))\n(defn cart-init () (push-surface 's))`;

function drawing(code, more = "") {
  const session = play(stage(code, more));
  expect(session.error).toBeNull();
  return session;
}

const drawn = (code, ...area) => pixels(drawing(code).display.frame, ...area);
const lit = (code, more = "") => litCount(drawing(code, more).display.frame);
const hashOf = (code, more = "") => drawing(code, more).report().frame;
const errorOf = (code, more = "") => play(stage(code, more)).error?.message;

describe("draw-sprite", () => {
  it("stretches to a size or by a fraction, and draws nothing when none is left", () => {
    const options = ["'size (vec 20 3)", "'size 5", "'scale 1.5", "'size (vec 2 3) 'scale 2", "'scale 20"];
    expect(options.map((each) => lit(`(draw-sprite 'slab 0 0 ${each})`))).toEqual([60, 25, 144, 24, 25_600]);
    for (const none of ["'scale 0", "'scale -2", "'size (vec -4 4)", "'size -4 'scale -1", "'part '(0 0 0 4)"]) {
      expect(lit(`(draw-sprite 'slab 40 40 ${none})`), none).toBe(0);
    }
  });

  it("draws a part by its rectangle or by a slice's name", () => {
    expect(drawn("(draw-sprite 'arrow 0 0 'part (list 1 1 2 1) 'scale 2)", 0, 0, 5, 1)).toEqual(["..##."]);
    expect(drawn("(draw-sprite 'arrow 0 0 'part 'tip)", 0, 0, 2, 1)).toEqual(["#."]);
  });

  it("shades opaquely, where a fade lets what is beneath show", () => {
    const over = (options) => lit(`(draw-sprite 'slab 0 0) (draw-sprite 'slab 0 0 ${options})`);
    expect(["'shade 0.25", "'shade -3", "'fade 0.75", "'ink 'xor", "'ink 'black"].map(over)).toEqual([16, 0, 64, 0, 0]);
  });

  it("plays an animation by its own durations, for ever or until it ends", () => {
    const widths = (name) =>
      [-1, 0, 1, 2, 3, 4, 6, 1e9].map((at) => lit(`(draw-sprite 'bar 0 0 'play ${name} 'at ${at})`));
    expect(widths("'pulse")).toEqual([3, 1, 3, 3, 3, 1, 3, 1]);
    expect(widths('"grow"')).toEqual([2, 2, 2, 3, 3, 4, 4, 4]);
    expect(lit("(draw-sprite 'bar 0 0 'play 'pulse 'at 1 'frame 1)")).toBe(4);
    const session = drawing("(draw-sprite 'bar 0 0 'play 'pulse)");
    expect([1, 2, 3, 4].map(() => litCount(run(session, 1).display.frame))).toEqual([3, 3, 3, 1]);
  });

  it("has a tactical surface draw again when an animation's frame is due, until that ends", () => {
    const redraws = (options) => {
      const session = play(stage(`(draw-sprite 'bar 0 0 ${options})`).replace("experience", "tactical"));
      return Array.from({ length: 9 }, () => Number(session.tick([]).redrawn)).join("");
    };
    expect(["'play 'pulse", "'play 'grow 'at (ticks)", "'frame 1"].map(redraws)).toEqual([
      "100110011",
      "111111000",
      "000000000",
    ]);
  });

  it("shows the same frames on a tactical surface as on an experience, at any pace", () => {
    const source = stage("(draw-sprite 'bar 0 0 'play 'pulse 'at (* 1.5 (ticks)))");
    const [tactical, experience] = [source.replace("experience", "tactical"), source].map((each) => {
      const session = play(each);
      return Array.from({ length: 12 }, () => litCount(run(session, 1).display.frame));
    });
    expect(tactical).toEqual(experience);
  });

  it.each([
    ["'play 'puls", /no animation named puls; did you mean pulse\?/],
    ["'part 'elbow", /no slice named elbow; it has none/],
    ["'part '(1 2 3)", /part must be a list of four finite numbers/],
    ["'size (cons nan 1)", /size must be a vec of finite numbers/],
    ["'angle inf", /angle must be a finite number/],
    ["'shade nan", /shade must be a finite number/],
  ])("refuses %s", (options, message) => expect(errorOf(`(draw-sprite 'bar 0 0 ${options})`)).toMatch(message));
});

it("a usual call of draw-sprite or draw-text draws, costs and fails as it does when it is read in full", () => {
  const option = fc.tuple(
    fc.constantFrom("'scale", "'align", "'invert", "'fade", "'frame", "'flip"),
    fc.constantFrom("1", "3", "0.5", "17", "nan", "nil", "'center", "'xy", "'x"),
  );
  const call = fc.tuple(
    fc.constantFrom(
      "draw-sprite 'bar",
      "draw-sprite 'arrow",
      "draw-sprite 'none",
      'draw-text "é\\nab"',
      "draw-text -0.5",
    ),
    fc.constantFrom("9.5 -0.5", "(vec 1022 30)", "3e38 0", "4 inf"),
    fc.array(option, { maxLength: 3 }).map((all) => all.flat().join(" ")),
  );
  const outcome = (calls, more) => {
    const session = play(stage(calls.map((words) => `(print (try (fn () (${words.join(" ")} ${more}))))`).join(" ")));
    const { frame, log } = session.report();
    return [frame, log, session.machines[0].steps.overhead];
  };
  fc.assert(
    fc.property(fc.array(call, { minLength: 30 }), (calls) => {
      expect(outcome(calls, "")).toEqual(outcome(calls, "'ink 'lit"));
    }),
    { seed: 1, numRuns: 12 },
  );
});

describe("make-sprite", () => {
  it.each([
    "(disc 9)",
    '(frame "#o." "..#") (rotations 8)',
    "(outline 9 7 2)",
    "(polygon -4 0 40.5 0 0 30)",
    "(polygon 0 0 9 0 0 9) (rotations 4)",
  ])("draws %s as defsprite does", (clauses) => {
    const code = (sprite) =>
      ["", "'scale 3", "'size 33 'angle 1"]
        .map((each, i) => `(draw-sprite ${sprite} ${50 + 200 * i} 50 'frame 1 ${each})`)
        .join(" ");
    expect(hashOf(code(`(apply make-sprite '(${clauses}))`))).toBe(
      hashOf(code("'same"), `(defsprite same ${clauses})`),
    );
  });

  it("takes corners as vecs and in lists, of any size, and gives a handle that the other verbs take", () => {
    expect(lit("(draw-sprite (make-sprite (list 'polygon (list (vec -1e6 -1e6) (vec 1e6 -1e6)) 0 1e6)) 0 0)")).toBe(
      1024 * 584,
    );
    const session = play(`${ART} (let wedge (make-sprite '(polygon -8 0 40 0 0 30) '(animation idle (ticks 7))))`);
    const asked = `(list (sprite-width wedge) (animation-length wedge 'idle)
      (sprites-overlap? wedge 0 0 'slab -14 0) (sprites-overlap? wedge 0 0 'slab 30 20))`;
    expect(look(session, asked)).toBe("(48 7 t nil)");
  });

  it("lives as long as its handle, and goes back with the game", () => {
    const session = play("(let kept nil) (defn churn () (dotimes (i 300) (make-sprite '(box 1000 1000))))");
    expect(session.evaluate("(churn)").error).toBeNull();
    const before = session.snapshot();
    const keep = "(dotimes (i 300) (set kept (cons (make-sprite '(box 1000 1000)) kept)))";
    expect(session.evaluate(keep).error?.message).toMatch(/out of memory/);
    before.restore();
    expect(look(session, "(list kept (churn))")).toBe("(nil nil)");
  });

  it.each([
    ["'(polgon 0 0 1 1 2 2)", /make-sprite: polgon is not a clause here; did you mean polygon\?/],
    ["'(polygon 0 0 1 1)", /polygon: it needs 3 to 4,096 corners, and has 2/],
    ["'(polygon 0 0 1 1 2 2 3)", /an x and no y/],
    ["'(disc r)", /r must be a finite number, got r/],
    ["'(disc 1) '(animation a (frames 1))", /there is no frame 1/],
    ["'(disc 1) '(animation a (ticks 1 2))", /ticks needs one number/],
    ["", /needs a frame/],
  ])("refuses %s", (clauses, message) => expect(errorOf(`(make-sprite ${clauses})`)).toMatch(message));
});

describe("with-clip and with-camera", () => {
  const FILL = "(draw-sprite 'slab -5000 -5000 'size 20000)";

  it("nest, with numbers or vecs, and give the body's value", () => {
    expect(lit(`(with-clip 10 10 20 20 (with-clip (vec 25 0) 99 99 ${FILL}))`)).toBe(100);
    expect(lit(`(with-clip 10 10 20 20 (with-clip 40 40 5 5 ${FILL} (cell-clear-cart-region)))`)).toBe(0);
    const dot =
      "(with-camera (vec 100 0) (let x 103) (with-camera 1 -1 (with-clip x 0 1 1 (draw-sprite 'slab 100 0))))";
    expect(drawn(dot, 0, 0, 4, 3)).toEqual(["....", "..#.", "...."]);
    expect(drawing("(print (with-camera 1 2 3 4 5))").report().log).toEqual(["5"]);
  });

  it("hold cells, panels and links too, and never reach the chrome", () => {
    const all = '(cell-print 0 1 0 1 "    ") (draw-panel 0 0 99 99) (draw-link 0 1 99 1 \'weight 9)';
    expect(lit(`(with-clip 2 2 3 3 ${all})`)).toBe(9);
    expect(hashOf(`(with-clip -99 -99 3e38 3e38 (with-camera 0 50 ${FILL}))`)).toBe(hashOf(FILL));
  });

  it("end when their body raises", () => {
    expect(
      drawn("(ignore-errors (with-camera 9 9 (with-clip 0 0 0 0 (raise 1)))) (draw-sprite 'bar 0 0)", 0, 0, 2, 1),
    ).toEqual(["#."]);
  });

  it("are for drawing only, and leave their names to a cart that has them", () => {
    expect(play("(with-clip 0 0 1 1 nil)").error?.message).toMatch(/^with-clip: may be called only in on-draw/);
    expect(errorOf("(with-camera 1)")).toMatch(/^with-camera: too few arguments/);
    const own = "(defn f () (list (with-clip 1) with-camera)) (defn with-clip (x) (+ x 1)) (let with-camera 7)";
    expect(look(play(own), "(f)")).toBe("(2 7)");
  });
});

describe("text", () => {
  const FONT = `(deffont tiny letters '("Hi" "é★")) (defsprite letters (frame ".#.#." ".###.") (frame "#" "#") (frame "o##") (box 5 1))`;
  const asked = (code) => look(play(FONT), code);

  it.each([
    ['(wrap-text "one two  three" 7)', '("one two" "three")'],
    ['(wrap-text "a\\n\\n  b c" 3)', '("a" "" "  b" "c")'],
    ['(wrap-text "go abcdefg" 3)', '("go" "abc" "def" "g")'],
    ['(wrap-text "▼▼▼ e\u0301e\u0301e\u0301e\u0301" 3)', '("▼▼▼" "e\u0301e\u0301e\u0301" "e\u0301")'],
    ['(wrap-text "" 3)', '("")'],
    [
      '(list (text-height "a\\nb" 3) (text-height "aa bb cc" \'width 40) (text-width "aa bb cc" 2 \'width 80))',
      "(48 16 80)",
    ],
    ['(list (pad-text-left 7 3 "0") (pad-text-right "♥é" 4 "─") (pad-text-left "long" -1))', '("007" "♥é──" "long")'],
    ["(map whole->string (list (* -1 0) 2.5 -2.5 1e10 16777216))", '("0" "3" "-3" "10000000000" "16777216")'],
    ["(list (text-width \"Hié★\" 'font 'tiny) (text-height \"H\\nH\" 2 'font 'tiny))", "(14 10)"],
  ])("%s", (code, value) => expect(asked(code)).toBe(value));

  it("draws whole numbers with all their digits, and wraps to a width in pixels", () => {
    expect(hashOf("(draw-text 12345678 0 0) (draw-text (* -1 0) 0 9)")).toBe(
      hashOf('(draw-text "12345678" 0 0) (draw-text "0" 0 9)'),
    );
    expect(hashOf("(draw-text \"aa bb c\" 99 99 'width 70 'scale 2 'align 'center)")).toBe(
      hashOf("(draw-text \"aa\\nbb c\" 99 99 'scale 2 'align 'center)"),
    );
  });

  it("draws a font's glyphs at their own widths, the other case for a missing letter, and a box for the rest", () => {
    const { frame } = drawing("(draw-text \"hIé ?\" 0 0 'font 'tiny)", FONT).display;
    expect(pixels(frame, 0, 0, 16, 2)).toEqual(["#.#.#.##....###.", "###.#.......###."]);
  });

  it("follows an edit of a font's sprite", () => {
    const session = play(FONT);
    session.reload(cartOf(FONT.replace("(box 5 1)", "(box 9 1)")));
    expect(look(session, "(text-width \"★\" 'font 'tiny)")).toBe("9");
    expect(session.reload(cartOf(FONT.replace("(box 5 1)", ""))).error?.message).toMatch(
      /names 4 characters, but letters has 3/,
    );
  });
});
