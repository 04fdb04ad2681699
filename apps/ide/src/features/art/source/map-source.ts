import type { Edit, ListNode } from "@amberdeck/cart-lisp/analysis/syntax";
import { MAX_MAP_SIDE } from "@amberdeck/runtime/maps";
import { gridOf, type PaintedGrid, rowsOf } from "../painter/grid.ts";
import type { ArtDefinition } from "./definitions.ts";
import { replaceRows } from "./edits.ts";
import { clausesOf, stringsOf } from "./forms.ts";
import { type Legend, type LegendClause, unlistedCharacters } from "./legend.ts";
import { optionOf } from "./options.ts";

/** The rows of a map, or of one of its layers. */
export interface MapText {
  readonly legend: Legend;
  /** The character that these rows have for nothing. */
  readonly empty: string;
  /** Each cell is a character's code point. */
  readonly grid: PaintedGrid;
  readonly rowsClause: ListNode;
}

export function pointOf(character: string): number {
  return character.codePointAt(0) ?? 0;
}

function linesOf(holder: ListNode): string[] {
  const clause = optionOf(holder, "rows");
  return ((clause && stringsOf(clause)) ?? []).map((row) => row.normalize("NFC"));
}

/** `holder` is a `defmap` or a `layer`. Undefined if the cart has to run to work out its rows. */
export function readMap(holder: ListNode, legend: Legend): MapText | undefined {
  const rowsClause = optionOf(holder, "rows");
  const rows = linesOf(holder).map((row) => [...row]);
  const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  if (rowsClause?.kind !== "list" || width === 0 || Math.max(width, rows.length) > MAX_MAP_SIDE) return undefined;
  const unlisted = unlistedCharacters(legend.entries);
  const empty = unlisted.find((each) => rows.some((row) => row.includes(each))) ?? unlisted[0] ?? " ";
  return { legend, empty, grid: gridOf(width, rows.length, (x, y) => pointOf(rows[y][x] ?? empty)), rowsClause };
}

export function writeMap({ rowsClause }: MapText, grid: PaintedGrid): Edit[] {
  return replaceRows(rowsClause, rowsOf(grid, String.fromCodePoint));
}

/** Empties the cells of a form's rows and layers that have the character of `gone`, unless `legend` has another use for it. */
export function eraseEntry({ form }: ArtDefinition, legend: Legend, gone: LegendClause): Edit[] {
  const { character } = gone;
  if (legend.entries.some((each) => each.character === character && each.clause !== gone.clause)) return [];
  return [form, ...clausesOf(form, "layer")].flatMap((holder) => {
    const [map, lines] = [readMap(holder, legend), linesOf(holder)];
    if (!map || !lines.some((line) => line.includes(character))) return [];
    return replaceRows(
      map.rowsClause,
      lines.map((line) => line.split(character).join(map.empty)),
    );
  });
}

/** The characters that a new entry must not have: those of a legend, and all that these maps list or have in their rows. */
export function takenCharacters(legend: Legend, maps: readonly ArtDefinition[]): Set<string> {
  const taken = new Set([".", " ", ...legend.entries.map(({ character }) => character)]);
  for (const { form } of maps) {
    const listed = clausesOf(form, "tile", "object").map(({ items }) =>
      items[1]?.kind === "string" ? items[1].value : "",
    );
    for (const line of [...listed, ...[form, ...clausesOf(form, "layer")].flatMap(linesOf)]) {
      for (const character of line) taken.add(character);
    }
  }
  return taken;
}
