import { type Edit, printFlat } from "@amberdeck/cart-lisp/analysis/syntax";
import type { PaintedGrid } from "../painter/grid.ts";
import type { ArtDefinition } from "./definitions.ts";
import { addEntry, type LegendClause, spareCharacter } from "./legend.ts";
import { type MapText, pointOf, takenCharacters } from "./map-source.ts";

export interface Translation {
  readonly piece: PaintedGrid;
  /** Adds the clauses that the piece needs and the map lacks. */
  readonly edits: readonly Edit[];
}

/** All that a clause says after its character. */
function meaningOf({ clause }: LegendClause): string {
  return clause.items.slice(2).map(printFlat).join(" ");
}

/** A piece of the map `from`, in the characters that mean the same tiles and objects in the map `to`. */
export function translate(piece: PaintedGrid, from: MapText, definition: ArtDefinition, to: MapText): Translation {
  const legend = [...to.legend.entries];
  const taken = takenCharacters(to.legend, [definition]);
  const edits: Edit[] = [];
  const characterFor = (character: string): string => {
    const entry = from.legend.entries.findLast((each) => each.character === character);
    const isListed = legend.some((each) => each.character === character);
    if (!entry) return isListed || character === from.empty ? to.empty : character;
    const alike = legend.filter((each) => each.kind === entry.kind && meaningOf(each) === meaningOf(entry));
    if (alike.length > 0) return (alike.find((each) => each.character === character) ?? alike[0]).character;
    const spare = spareCharacter(taken, entry.kind, entry.name, character);
    taken.add(spare);
    legend.push({ ...entry, character: spare });
    edits.push(addEntry(definition, entry.kind, spare, meaningOf(entry)));
    return spare;
  };
  // The legend's characters go first, so that none that is added for them is taken for one that means nothing.
  const isEntry = (cell: number): number =>
    Number(from.legend.entries.some(({ character }) => pointOf(character) === cell));
  const used = [...new Set(piece.cells)].sort((a, b) => isEntry(b) - isEntry(a));
  const cells = new Map(used.map((cell) => [cell, pointOf(characterFor(String.fromCodePoint(cell)))]));
  return { piece: { ...piece, cells: piece.cells.map((cell) => cells.get(cell) ?? cell) }, edits };
}
