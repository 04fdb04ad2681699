// Rasterises Press Start 2P into the runtime's font-rows.ts. Run it after changing the code page or font-shapes.mjs.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openSync } from "fontkit";
import { tsImport } from "tsx/esm/api";
import { drawnGlyph } from "./font-shapes.mjs";

const DISPLAY = new URL("../packages/runtime/src/display/", import.meta.url);
const { CODE_PAGE, ICONS } = await tsImport(new URL("code-page.ts", DISPLAY).href, import.meta.url);

const fonts = ["latin", "greek"].map((subset) =>
  openSync(
    fileURLToPath(import.meta.resolve(`@fontsource/press-start-2p/files/press-start-2p-${subset}-400-normal.woff`)),
  ),
);

/** The outlines are squares on the pixel grid, so a pixel is lit if upright edges wind around its centre. */
function fontGlyph(character) {
  const point = character.codePointAt(0);
  const font = fonts.find((subset) => subset.hasGlyphForCodePoint(point));
  if (!font) throw new Error(`Neither the font nor font-shapes.mjs has ${character}`);
  const edges = [];
  let start;
  let from;
  for (const { command, args } of font.glyphForCodePoint(point).path.commands) {
    const to = command === "closePath" ? start : args.slice(-2);
    if (command === "moveTo") start = to;
    else edges.push([from, to]);
    from = to;
  }
  const pixel = font.unitsPerEm / 8;
  return (col, row) => {
    const x = (col + 0.5) * pixel;
    const y = font.ascent - (row + 0.5) * pixel;
    const crossed = edges.filter(([a, b]) => a[0] > x && a[1] > y !== b[1] > y);
    return crossed.reduce((winding, [a, b]) => winding + Math.sign(b[1] - a[1]), 0) !== 0;
  };
}

function glyphOf(code) {
  if (code === 0) return () => false;
  const name = CODE_PAGE[code] ?? Object.keys(ICONS).find((icon) => ICONS[icon] === code) ?? "□";
  return drawnGlyph(name) ?? fontGlyph(name);
}

const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

function hexRows(isLit) {
  const rows = EIGHT.map((y) => EIGHT.reduce((byte, x) => (byte << 1) | Number(isLit(x, y)), 0));
  return Buffer.from(rows).toString("hex");
}

const lines = CODE_PAGE.map((_, code) => `  "${hexRows(glyphOf(code))}",`);
writeFileSync(
  new URL("font-rows.ts", DISPLAY),
  `// Written by scripts/font.mjs. The glyphs are under the SIL Open Font License: see THIRD-PARTY.md.

/** Each code's eight rows in hex, top first, with the leftmost pixel in a byte's top bit. */
export const FONT_ROWS: readonly string[] = [
${lines.join("\n")}
];
`,
);
