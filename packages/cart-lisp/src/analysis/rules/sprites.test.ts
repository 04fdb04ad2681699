import { expect, test } from "vitest";
import { cart, findings } from "../testing/cart.ts";

const ART = `(defsprite hero (disc 4) (disc 5) (animation walk) (animation jump (times 1)) (slice head 0 0 2 2))
  (defsprite door (box 2 2) (animation open)) (deffont runes hero "ᚠᚢ")`;
const drawing = (code) => `${ART} (defsurface s tactical (on-draw () ${code}))`;

const manifest = { path: "cart.toml", text: 'bat = "bat.ase"' };
const names = { animation: ["fly", "hang"], slice: ["fang"] };
const FILES = { art: [{ kind: "sprite", name: "bat", file: "bat.ase", manifest, at: 0, names }] };

test.each([
  ["(draw-sprite 'hero 0 0 'play (if t 'walk 'jump) 'at 3 'part 'head 'size (vec 1 2) 'scale 1.5 'ink 'xor)", []],
  ["(draw-sprite 'bat 0 0 'play 'fly 'part '(0 0 1 1)) (draw-sprite 'bat 0 0 'play \"hang\" 'part 'fang)", []],
  ["(draw-sprite (make-sprite `(polygon 0 0 ,(ticks) 0 0 9) '(animation own)) 0 0 'play 'own)", []],
  ["(with-camera (vec 1 2) (let x 1) (with-clip x x 9 9 (let y 2) (draw-text \"ᚠ\" x y 'font 'runes)))", []],
  ["(let at (vec 1 2)) (with-camera at (let x 1) (draw-text x x x))", []],
  ["(print (text-height \"a\" 'width 9 'scale 2) (text-width \"a\" 2 'font 'runes))", []],
  ["(draw-sprite 'hero 0 0 'play 'open)", ["error unknown-name: open"]],
  [
    "(print (animation-length 'bat 'fli) (sprite-slice 'bat 'head))",
    ["error unknown-name: fli", "error unknown-name: head"],
  ],
  ["(draw-sprite (make-sprite '(polgon 0 0 1 0 0 1)) 0 0)", ["error unknown-name: polgon"]],
  [
    "(draw-text \"ᚦ\" 0 0 'font 'rune 'ink 'white)",
    ["warning missing-glyph: ᚦ", "error unknown-name: rune", "error unknown-name: white"],
  ],
  ['(with-clip 0 0 "wide" 9 (draw-text scroe 0 0))', ['error wrong-argument: "wide"', "warning unbound: scroe"]],
])("%s", (code, found) => expect(findings(drawing(code), FILES)).toEqual(found));

test("a clip outside drawing, and an animation's missing frame, are errors", () => {
  expect(findings("(with-clip 0 0 1 1 (print 1))")).toEqual(["error wrong-place: with-clip"]);
  expect(cart("(defsprite a (disc 1) (animation b (frames 3)))").analysis.diagnostics[0].message).toMatch(/no frame 3/);
});

test.each([
  ["(draw-sprite 'hero 0 0 'play '¦)", ["walk", "jump"]],
  ["(draw-sprite 'bat 0 0 'play ¦)", ["fly", "hang"]],
  ["(draw-text 1 0 0 'font '¦)", ["runes"]],
  ["(make-sprite '(¦))", expect.arrayContaining(["polygon", "disc"])],
])("completes %s", (code, labels) => {
  const { analysis, at } = cart(drawing(code), FILES);
  expect(analysis.completions(at)?.items.map(({ label }) => label)).toEqual(labels);
});

test("says where an animation is from, and leaves a file's to Aseprite to rename", () => {
  const own = cart(drawing("(draw-sprite 'hero 0 0 'play 'ju¦mp)"), FILES);
  expect(own.analysis.hover(own.at)?.markdown).toMatch(/Of hero.*\(times 1\)/s);
  expect(own.edited(own.analysis.rename(own.at, "leap"))).not.toContain("jump");
  const filed = cart(drawing("(draw-sprite 'bat 0 0 'play 'f¦ly)"), FILES);
  expect(filed.analysis.hover(filed.at)?.markdown).toMatch(/Named in bat\\?\.ase/);
  expect(filed.analysis.rename(filed.at, "soar")).toEqual({ refused: expect.stringMatching(/in Aseprite/) });
});
