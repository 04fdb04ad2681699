import { type Arena, type Asset, DECK, type Depth, type Share } from "@amberdeck/cart-lisp/fit";
import type { Span } from "@amberdeck/cart-lisp/language";
import type { Cart, FilePlace } from "../cart/index.ts";

/** Absent for what no one place in the source stands for. */
export type FitPlace = Partial<FilePlace>;

export interface ShareRow extends FitPlace {
  readonly name: string;
  readonly cells: number;
}

interface CallRow extends FitPlace {
  readonly name: string;
  /** More than 1 in a recursion. */
  readonly times: number;
  /** Of all those times together. */
  readonly roots: number;
}

/** A sprite, a map or a sound. One in the source has the cells that it would take as data, and one from a file its bytes. */
export interface ArtRow extends FitPlace {
  readonly name: string;
  readonly kind: string;
  readonly cells?: number;
  readonly bytes?: number;
}

/** A reading, with the run and the tick in which it was first reached. */
export interface Peak<Reading> {
  readonly reading: Reading;
  readonly run: string;
  readonly tick: number;
}

/** What one cart takes on the deck. Each list of cells has the largest first. */
export interface CartFit {
  readonly name: string;
  /** At their peak, the language's own included. */
  readonly cells: number;
  readonly roots: number;
  readonly fits: boolean;
  readonly cellsTick: number;
  readonly cellsRun: string;
  readonly rootsTick: number;
  readonly rootsRun: string;
  /** The language's cells, `files` and `other` add up to `cells`. `definitions` and `globals` add up to `files`. */
  readonly languageCells: number;
  readonly files: readonly ShareRow[];
  readonly definitions: readonly ShareRow[];
  readonly globals: readonly ShareRow[];
  readonly other: readonly ShareRow[];
  /** Those under way at the deepest point, outermost first. They add up to `roots`. */
  readonly calls: readonly CallRow[];
  /** Art and sound, which are in no other figure. */
  readonly art: readonly ArtRow[];
}

const BYTES_IN_MAP_CELL = 2;

function placeOf(span: Span | undefined): FitPlace {
  return span ? { file: span.file, line: span.line, column: span.column } : {};
}

function largestFirst(rows: ShareRow[]): ShareRow[] {
  return rows.sort((a, b) => b.cells - a.cells);
}

function byFile(shares: readonly Share[]): ShareRow[] {
  const cells = new Map<string, number>();
  for (const { span, cells: own } of shares) if (span) cells.set(span.file, (cells.get(span.file) ?? 0) + own);
  return largestFirst(Array.from(cells, ([file, total]) => ({ name: file, cells: total, file, line: 1, column: 1 })));
}

/** A picture is counted at one bit a pixel. */
function artFiles({ sprites, maps }: Cart): ArtRow[] {
  const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);
  return [
    ...Array.from(sprites, ([name, { frames }]) => {
      const bytes = sum(frames.map(({ width, height }) => Math.ceil(width / 8) * height));
      return { name, kind: "sprite", bytes };
    }),
    ...Array.from(maps, ([name, { layers }]) => {
      return { name, kind: "map", bytes: sum(layers.map(({ cells }) => cells.length * BYTES_IN_MAP_CELL)) };
    }),
  ];
}

export function cartFit(cart: Cart, arena: Peak<Arena>, depth: Peak<Depth>, assets: Iterable<Asset>): CartFit {
  const { cells, shares } = arena.reading;
  const { roots, calls } = depth.reading;
  const rowsOf = (wanted: Share["kind"]): ShareRow[] =>
    largestFirst(
      shares
        .filter(({ kind, span }) => (span ? kind : "other") === wanted)
        .map(({ name, cells: own, span }) => ({ name, cells: own, ...placeOf(span) })),
    );
  return {
    name: cart.name,
    cells,
    roots,
    fits: cells <= DECK.cells && roots <= DECK.roots,
    cellsTick: arena.tick,
    cellsRun: arena.run,
    rootsTick: depth.tick,
    rootsRun: depth.run,
    languageCells: DECK.languageCells,
    files: byFile(shares),
    definitions: rowsOf("definition"),
    globals: rowsOf("global"),
    other: rowsOf("other"),
    calls: calls.map(({ span, ...call }) => ({ ...call, ...placeOf(span) })),
    art: [...Array.from(assets, ({ span, ...asset }) => ({ ...asset, ...placeOf(span) })), ...artFiles(cart)],
  };
}

/** The higher peaks of two readings of one cart. Where they are equal, the first stands. */
export function greaterFit(first: CartFit, second: CartFit): CartFit {
  const { roots, rootsTick, rootsRun, calls } = second.roots > first.roots ? second : first;
  const fuller = second.cells > first.cells ? second : first;
  return { ...fuller, roots, rootsTick, rootsRun, calls, fits: first.fits && second.fits };
}
