import { charactersOf, compileFont, MAX_GLYPH_GAP, type Sprite } from "@amberdeck/runtime/display";
import { joinBytes, toText } from "@amberdeck/runtime/text";
import { Arguments, clause, defForm, p, part } from "../declare/index.ts";
import { chargeMapping, floored, mapped, rowsParam } from "./params.ts";

/** With the other case of each, their codes still fit in a character. */
const MOST_CHARACTERS = 20_000;
const GLYPH_STEPS = 100;
/** For trimming a glyph, and for the rim that an outline will make of it. */
const STEPS_A_PIXEL = 3;

const gap = [part.value(floored("pixels", 0, MAX_GLYPH_GAP))] as const;

const spacing = clause({ name: "spacing", parts: gap, doc: "The gap between two glyphs: 1, or 0 in a fixed font." });
const leading = clause({ name: "leading", parts: gap, doc: "The gap between two lines: 1, or 0 in a fixed font." });
const space = clause({
  name: "space",
  parts: gap,
  doc: "The width of a space: half that of the average glyph, or all of it in a fixed font.",
});
const fixed = clause({
  name: "fixed",
  parts: [],
  doc: "Each glyph keeps the whole width of its frame. Otherwise it is trimmed to the columns that have a lit pixel.",
});

const characters = mapped(p.any("characters"), (value, cx) => {
  const text = joinBytes(rowsParam.read(Arguments.of([value]), cx));
  chargeMapping(cx, "characters", text);
  return charactersOf(text).filter((character) => character !== "\n" && character !== "\r");
});

export const fontParam = p.named("font", "font", ({ cart }, font) => cart.defs.font.get(font));

export const deffont = defForm({
  name: "deffont",
  defines: "font",
  parts: [part.quoted(p.symbol("sprite", "sprite")), part.value(characters)],
  clauses: [spacing, leading, space, fixed],
  doc: "Defines a font for `draw-text`, whose glyphs are the lit pixels of a sprite's frames. `characters` is a string, or a list of strings, that names the frames in turn. The sprite may be a sheet in `cart.toml`. A letter that the font has in only one case stands for both, and any other missing character is drawn as an empty box.",
  example: {
    code: `(defsprite letters
  (frame "#.#" "###" "#.#")
  (frame "#" "#" "#")
  (frame "###" "#.#" "###"))
(deffont tiny letters "HIO")
(draw-text "OH HI" 16 16 'font 'tiny 'scale 8)`,
    picture: true,
  },
  define({ cart: { defs }, machine }, form) {
    const [name, sheet, named] = form.args;
    const build = ({ frames }: Sprite): void => {
      if (named.length > frames.length) {
        throw form.error(`it names ${named.length} characters, but ${toText(sheet)} has ${frames.length} frames`);
      }
      const longest = (side: "width" | "height"): number => Math.max(...named.map((_, i) => frames[i][side]));
      machine.charge(named.length * (GLYPH_STEPS + STEPS_A_PIXEL * longest("width") * longest("height")));
      const font = compileFont(frames, named, {
        isFixed: form.one(fixed) !== undefined,
        spacing: form.one(spacing)?.args[0],
        leading: form.one(leading)?.args[0],
        space: form.one(space)?.args[0],
      });
      machine.allocate(font.modelBytes);
      machine.history.touch(defs);
      defs.font.set(name, font);
    };
    if (named.length === 0 || named.length > MOST_CHARACTERS) throw form.error("a font has 1 to 20,000 characters");
    // So that text can be measured while the cart loads. The sprite may yet come, or change, before loading ends.
    const early = defs.sprite.find(sheet);
    if (early && named.length <= early.frames.length) build(early);
    return () => {
      const sprite = defs.sprite.get(sheet);
      if (defs.font.find(name)?.sheet !== sprite.frames) build(sprite);
    };
  },
  remove: ({ cart }, name) => cart.defs.font.delete(name),
});
