import type { TextEdit } from "../../../project/text.ts";
import { type Grid, gridOf, rowsOf } from "../painter/grid.ts";
import { type ArtDefinition, type Constants, sizesOf } from "./definitions.ts";
import { insertClause, quoted, removeItem, replaceRows } from "./edits.ts";
import { clausesOf, type Form, headOf, stringsOf } from "./forms.ts";

/** The most tiles along a side that the painter takes, which is a map's own limit. */
export const LARGEST_MAP = 1024;
const USUAL_TILE = 16;
const SPARE_CHARACTERS = "#~=+*%@&$ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!?^<>/|-_:";

/** A `tile` or an `object` clause. */
export interface LegendEntry {
  readonly kind: "tile" | "object";
  readonly character: string;
  readonly name: string;
  readonly solid: boolean;
  readonly clause: Form;
}

export interface MapText {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly legend: readonly LegendEntry[];
  /** The character that this map writes for nothing. */
  readonly empty: string;
  /** Each cell is a character's code point. */
  readonly grid: Grid;
  readonly rowsClause: Form;
}

export function pointOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

function legendOf(form: Form): LegendEntry[] {
  return clausesOf(form, "tile", "object").flatMap((clause) => {
    const character = clause.items[1]?.string?.normalize("NFC");
    const name = clause.items[2]?.symbol;
    if (!character || name === undefined) return [];
    const kind = headOf(clause) === "tile" ? "tile" : "object";
    return [{ kind, character, name, solid: clause.items[3]?.symbol === "solid", clause }];
  });
}

/** Undefined if the cart has to run to work out the rows. */
export function readMap({ form }: ArtDefinition, constants: Constants): MapText | undefined {
  const [rowsClause] = clausesOf(form, "rows");
  const rows = (rowsClause ? (stringsOf(rowsClause) ?? []) : []).map((row) => [...row.normalize("NFC")]);
  const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  if (width === 0 || Math.max(width, rows.length) > LARGEST_MAP) return undefined;
  const legend = legendOf(form);
  const unlisted = [".", " ", ...SPARE_CHARACTERS].filter((each) =>
    legend.every(({ character }) => character !== each),
  );
  const empty = unlisted.find((each) => rows.some((row) => row.includes(each))) ?? unlisted[0] ?? " ";
  const [size] = clausesOf(form, "tile-size");
  const [tileWidth, tileHeight] = (size && sizesOf(size, constants)) ?? [];
  return {
    tileWidth: tileWidth || USUAL_TILE,
    tileHeight: tileHeight || USUAL_TILE,
    legend,
    empty,
    grid: gridOf(width, rows.length, (x, y) => pointOf(rows[y][x] ?? empty)),
    rowsClause,
  };
}

export function writeMap({ text }: ArtDefinition, { rowsClause }: MapText, grid: Grid): TextEdit[] {
  return replaceRows(text, rowsClause, rowsOf(grid, String.fromCodePoint));
}

/** A character for a new entry that means nothing yet in this map: its initial if that is free. */
export function spareCharacter(
  { legend, empty, grid }: MapText,
  kind: LegendEntry["kind"],
  name: string,
): string | undefined {
  const [initial] = name;
  const wanted = kind === "object" ? [initial.toUpperCase()] : ["#", initial];
  return [...wanted, ...SPARE_CHARACTERS].find(
    (each) =>
      [...each].length === 1 &&
      each !== empty &&
      legend.every(({ character }) => character !== each) &&
      !grid.cells.includes(pointOf(each)),
  );
}

export function addEntry(
  { text, form }: ArtDefinition,
  map: MapText,
  kind: LegendEntry["kind"],
  character: string,
  name: string,
): TextEdit {
  const after = map.legend.at(-1)?.clause ?? form.items[form.items.indexOf(map.rowsClause) - 1];
  return insertClause(text, form, after, () => `(${kind} ${quoted(character)} ${name})`);
}

export function toggleSolid({ text }: ArtDefinition, { clause, solid }: LegendEntry): TextEdit {
  const { end } = clause.items[2];
  return solid ? removeItem(text, clause, clause.items[3]) : { start: end, end, text: " solid" };
}
