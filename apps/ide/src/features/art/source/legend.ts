import { type Edit, headOf, type ListNode, nameOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { ONE_WAY, OPEN, SOLID, type WallKind } from "@amberdeck/runtime/maps";
import type { ArtDefinition, Constants } from "./definitions.ts";
import { insertClause, quoted } from "./edits.ts";
import { clausesOf, stringIn } from "./forms.ts";
import { numbersOf, optionOf, setFlag, setOption, valuesOf } from "./options.ts";

const SPARE_CHARACTERS = "#~=+*%@&$ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789!?^<>/|-_:";

/** The name of a tile that draws nothing. No sprite can have it. */
export const NO_SPRITE = "nil";

/** A clause, and the form that it is written in. */
export interface OwnedClause {
  readonly clause: ListNode;
  readonly owner: ArtDefinition;
}

/** A `tile` or an `object` clause. */
export interface LegendClause extends OwnedClause {
  readonly kind: "tile" | "object";
  readonly character: string;
  readonly name: string;
}

/** What a `deftileset` says, or what a `defmap` says together with its tileset. */
export interface Legend {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly scale: number;
  readonly entries: readonly LegendClause[];
  /** The `picture` and `layer` clauses, the farthest first. */
  readonly scenery: readonly OwnedClause[];
  /** What the form itself starts from. */
  readonly base?: Legend;
}

export const NO_LEGEND: Legend = { tileWidth: 16, tileHeight: 16, scale: 1, entries: [], scenery: [] };

export function tilesetNameOf({ form }: ArtDefinition): string | undefined {
  return nameOf(valuesOf(form, "tileset")[0]);
}

function entriesOf(owner: ArtDefinition): LegendClause[] {
  return clausesOf(owner.form, "tile", "object").flatMap((clause) => {
    const character = stringIn(clause.items[1])?.normalize("NFC");
    const name = clause.items[2]?.kind === "nil" ? NO_SPRITE : nameOf(clause.items[2]);
    if (!character || name === undefined) return [];
    return [{ kind: headOf(clause) === "tile" ? "tile" : "object", character, name, clause, owner }];
  });
}

export function legendOf(owner: ArtDefinition, constants: Constants, tilesets: readonly ArtDefinition[] = []): Legend {
  const tileset = tilesets.find(({ name }) => name === tilesetNameOf(owner));
  const base = tileset ? legendOf(tileset, constants) : NO_LEGEND;
  const sizesOf = (name: string): (number | undefined)[] =>
    numbersOf(owner.form, name, constants).map((size) => (size >= 1 ? Math.floor(size) : undefined));
  const [tileWidth = base.tileWidth, tileHeight = base.tileHeight] = sizesOf("tile-size");
  const [scale = base.scale] = sizesOf("scale");
  const entries = new Map([...base.entries, ...entriesOf(owner)].map((each) => [each.kind + each.character, each]));
  const scenery = clausesOf(owner.form, "picture", "layer").map((clause) => ({ clause, owner }));
  return { tileWidth, tileHeight, scale, entries: [...entries.values()], scenery: [...base.scenery, ...scenery], base };
}

/** The words that make a tile a wall, each bare or among its tags. Of the two, the first wins. */
const WALL_WORDS = new Map<string, WallKind>([
  ["one-way", ONE_WAY],
  ["solid", SOLID],
]);

export function tagsOf({ clause }: LegendClause): string[] {
  return valuesOf(clause, "tags").map(textOf);
}

export function wallOf(entry: LegendClause): WallKind {
  return [...WALL_WORDS].find(([word]) => optionOf(entry.clause, word) || tagsOf(entry).includes(word))?.[1] ?? OPEN;
}

export function setWall(entry: LegendClause, wall: WallKind): Edit[] {
  const { clause } = entry;
  const tags = tagsOf(entry);
  const kept = tags.filter((tag) => (WALL_WORDS.get(tag) ?? wall) === wall);
  return [
    ...(kept.length < tags.length ? setOption(clause, "tags", kept) : []),
    ...[...WALL_WORDS].flatMap(([word, kind]) => setFlag(clause, word, kind === wall && !kept.includes(word))),
  ];
}

/** The characters that no entry has, with those that maps usually write for nothing first. */
export function unlistedCharacters(entries: readonly LegendClause[]): string[] {
  return [".", " ", ...SPARE_CHARACTERS].filter((each) => entries.every(({ character }) => character !== each));
}

/** A character for a new entry that is none of those `taken`: the one preferred, or its initial, if that is free. */
export function spareCharacter(
  taken: ReadonlySet<string>,
  kind: LegendClause["kind"],
  name: string,
  preferred = "",
): string {
  const [initial] = name;
  const wanted = kind === "object" ? [initial.toUpperCase()] : ["#", initial];
  const spare = [preferred, ...wanted, ...SPARE_CHARACTERS].find((each) => [...each].length === 1 && !taken.has(each));
  if (spare === undefined) throw new Error(`There is no spare character for ${name}. Write the clause in the source.`);
  return spare;
}

/** Adds a clause after the last with one of these heads, or else before the form's rows, or else at its end. */
export function addClause({ form }: ArtDefinition, heads: string[], write: (newLine: string) => string): Edit {
  const [rows] = clausesOf(form, "rows");
  const after =
    clausesOf(form, ...heads).at(-1) ?? form.items[(rows ? form.items.indexOf(rows) : form.items.length) - 1];
  // A new line must not part the rows from the clause that starts their line.
  const sharesLine = rows && after.end <= rows.start && !form.source.text.slice(after.end, rows.start).includes("\n");
  return insertClause(form, sharesLine ? rows : after, write);
}

export function addEntry(owner: ArtDefinition, kind: LegendClause["kind"], character: string, meaning: string): Edit {
  return addClause(owner, ["tile", "object"], () => `(${kind} ${quoted(character)} ${meaning})`);
}
