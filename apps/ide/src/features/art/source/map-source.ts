import { type Edit, headOf, type ListNode, type Node, nameOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { gridOf, type PaintedGrid, rowsOf } from "../painter/grid.ts";
import { type ArtDefinition, type Constants, sizesOf } from "./definitions.ts";
import { insertClause, quoted, removeItem, replaceRows } from "./edits.ts";
import { clausesOf, stringIn, stringsOf } from "./forms.ts";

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
  readonly clause: ListNode;
}

export interface MapText {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly legend: readonly LegendEntry[];
  /** The character that this map writes for nothing. */
  readonly empty: string;
  /** Each cell is a character's code point. */
  readonly grid: PaintedGrid;
  readonly rowsClause: ListNode;
}

export function pointOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

const isSolid = (item: Node): boolean => nameOf(item) === "solid";

function legendOf(form: ListNode): LegendEntry[] {
  return clausesOf(form, "tile", "object").flatMap((clause) => {
    const character = stringIn(clause.items[1])?.normalize("NFC");
    const name = nameOf(clause.items[2]);
    if (!character || name === undefined) return [];
    const kind = headOf(clause) === "tile" ? "tile" : "object";
    return [{ kind, character, name, solid: clause.items.slice(3).some(isSolid), clause }];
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

export function writeMap({ rowsClause }: MapText, grid: PaintedGrid): Edit[] {
  return replaceRows(rowsClause, rowsOf(grid, String.fromCodePoint));
}

/** A character for a new entry that means nothing yet in this map: the one preferred, or its initial, if that is free. */
export function spareCharacter(
  { legend, empty, grid }: MapText,
  kind: LegendEntry["kind"],
  name: string,
  preferred = "",
): string {
  const [initial] = name;
  const wanted = kind === "object" ? [initial.toUpperCase()] : ["#", initial];
  const spare = [preferred, ...wanted, ...SPARE_CHARACTERS].find(
    (each) =>
      [...each].length === 1 &&
      each !== empty &&
      legend.every(({ character }) => character !== each) &&
      !grid.cells.includes(pointOf(each)),
  );
  if (spare === undefined)
    throw new Error(`This map has no spare character for ${name}. Write the clause in the source.`);
  return spare;
}

export function addEntry(
  { form }: ArtDefinition,
  map: MapText,
  kind: LegendEntry["kind"],
  character: string,
  meaning: string,
): Edit {
  const after = map.legend.at(-1)?.clause ?? form.items[form.items.indexOf(map.rowsClause) - 1];
  return insertClause(form, after, () => `(${kind} ${quoted(character)} ${meaning})`);
}

export function toggleSolid({ clause }: LegendEntry): Edit {
  const solid = clause.items.slice(3).find(isSolid);
  const { end } = clause.items[2];
  return solid ? removeItem(clause, solid) : { start: end, end, text: " solid" };
}
