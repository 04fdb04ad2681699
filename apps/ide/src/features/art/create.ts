import { lineEndOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { bitmapPicture, GLYPHS } from "@amberdeck/runtime/display";
import { editFile } from "../../editor/index.ts";
import { currentProject, readText } from "../../project/index.ts";
import { sourcePaths } from "../../project/source-paths.ts";
import { askText } from "../../widgets/index.ts";
import { type Art, type Catalog, catalogOf, isWritten } from "./catalog.ts";
import { openArt, useArtChoice, wayBack } from "./choice.ts";
import type { ArtDefinition } from "./source/definitions.ts";
import { rowsClause } from "./source/edits.ts";
import { isName } from "./source/forms.ts";
import { gridOfPicture, pixelRows } from "./source/sprite-source.ts";

export function nameProblem(name: string, taken: readonly { kind: string; name: string }[] = []): string | undefined {
  if (!isName(name)) return "Lisp cannot read that as a name. Use letters, digits and -.";
  const other = taken.find((art) => art.name === name);
  return other && `There is a ${other.kind} called ${name} already.`;
}

function blankRows(width: number, height: number): string[] {
  return new Array(height).fill(".".repeat(width));
}

interface Size {
  readonly width: number;
  readonly height: number;
}

const USUAL_SPRITE: Size = { width: 16, height: 16 };

const FIRST_GLYPHS = "ABC";

const sheetNameFor = (font: string): string => `${font}-glyphs`;

/** The text of a new definition. A map takes the cart's last tileset, and a font comes with a sprite for its glyphs. */
function formsFor(
  kind: ArtDefinition["kind"],
  name: string,
  { tilesets }: Catalog,
  { width, height }: Size,
  lineEnd: string,
): string {
  const newLine = `${lineEnd}  `;
  const form = (head: string, clauses: readonly string[]): string => `(${[head, ...clauses].join(newLine)})`;
  const size = "(tile-size 16 16)";
  switch (kind) {
    case "sprite":
      return form(`defsprite ${name}`, [rowsClause("frame", blankRows(width, height), newLine)]);
    case "tileset":
      return form(`deftileset ${name}`, [size]);
    case "map": {
      const tileset = tilesets.at(-1);
      return form(`defmap ${name}`, [
        tileset ? `(tileset ${tileset.name})` : size,
        rowsClause("rows", blankRows(32, 18), newLine),
      ]);
    }
    case "font": {
      const glyphs = Array.from(FIRST_GLYPHS, (each) => gridOfPicture(bitmapPicture(GLYPHS[each.charCodeAt(0)])));
      const frames = glyphs.map((glyph) => rowsClause("frame", pixelRows(glyph), newLine));
      return `${form(`defsprite ${sheetNameFor(name)}`, frames)}${lineEnd}(deffont ${name} ${sheetNameFor(name)} "${FIRST_GLYPHS}")`;
    }
  }
}

function catalogOnShow(): Catalog {
  return catalogOf(currentProject().files, useArtChoice.getState().root);
}

export function askArtName(kind: ArtDefinition["kind"]): Promise<string | undefined> {
  return askText({
    title: `New ${kind}`,
    label: "Name",
    confirm: "Create",
    check: (text) =>
      nameProblem(text, catalogOnShow()[`${kind}s`]) ??
      (kind === "font" ? nameProblem(sheetNameFor(text), catalogOnShow().sprites) : undefined),
  });
}

/** Writes a new definition after the last of its kind that the cart loads, or else at the end of its first source. */
export function writeArt(kind: ArtDefinition["kind"], name: string, spriteSize = USUAL_SPRITE): void {
  const catalog = catalogOnShow();
  const sources = sourcePaths(catalog.files, catalog.root);
  const ofKind: readonly Art[] = catalog[`${kind}s`];
  const last = ofKind.filter(isWritten).findLast(({ file }) => sources.includes(file));
  const file = last?.file ?? sources[0];
  const text = readText(file) ?? "";
  const at = last
    ? last.form.end + (/^[ \t]*;.*/.exec(text.slice(last.form.end))?.[0].length ?? 0)
    : text.trimEnd().length;
  const lineEnd = lineEndOf(text);
  const gap = at === 0 ? "" : lineEnd + lineEnd;
  editFile(file, [{ start: at, end: at, text: gap + formsFor(kind, name, catalog, spriteSize, lineEnd) }], wayBack());
}

export async function createArt(kind: ArtDefinition["kind"]): Promise<void> {
  const name = await askArtName(kind);
  if (name === undefined) return;
  openArt({ kind, name });
  writeArt(kind, name);
}
