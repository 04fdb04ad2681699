import type { Session } from "@amberdeck/emulator/session";
import type { Visit } from "@amberdeck/runtime";
import { CONTENT_HEIGHT, CONTENT_WIDTH } from "@amberdeck/runtime/display";
import { ownName, prefixesOf, shortener } from "./short-names.ts";

const MOST_LAYERS = 64;
const CELLS_ACROSS = 128;
/** So many games are compared to learn whether a layer's games share their picture. */
const SAMPLED_GAMES = 12;

/** The visits of one `mark` name on one surface or map, counted in square cells. */
export interface HeatLayer {
  readonly name: string;
  readonly surface: string;
  readonly map: string | null;
  /** The mark and the surface for people, without a used cart's prefix where it is not needed. */
  readonly shown: { readonly name: string; readonly surface: string };
  /** Of the content area or the map, in its pixels. */
  readonly width: number;
  readonly height: number;
  readonly cell: number;
  /** By cell, row by row. Cells with no visit are left out. */
  readonly counts: Map<number, number>;
  visits: number;
  /** The first few games that have such a visit, in order. */
  games: readonly number[];
}

export function heatColumns({ width, cell }: HeatLayer): number {
  return Math.ceil(width / cell);
}

function keyOf({ name, surface, map }: Pick<Visit, "name" | "surface" | "map">): string {
  return `${surface}\0${map}\0${name}`;
}

/** Adds up visits. The sums do not depend on the order in which games are added or merged. */
export class Heat {
  private readonly byKey = new Map<string, HeatLayer>();

  /** By name. Past 64 layers, those that sort last are dropped. */
  get layers(): HeatLayer[] {
    return [...this.byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, layer]) => layer);
  }

  /** Give it the games in order. A point outside the area counts at its edge. */
  add(session: Session, visit: Visit, game: number): void {
    const layer = this.byKey.get(keyOf(visit)) ?? this.open(session, visit);
    const col = Math.floor(Math.min(Math.max(visit.x, 0), layer.width - 1) / layer.cell);
    const row = Math.floor(Math.min(Math.max(visit.y, 0), layer.height - 1) / layer.cell);
    const index = row * heatColumns(layer) + col;
    layer.counts.set(index, (layer.counts.get(index) ?? 0) + 1);
    layer.visits++;
    if (layer.games.length < SAMPLED_GAMES && layer.games.at(-1) !== game) layer.games = [...layer.games, game];
  }

  merge(layers: readonly HeatLayer[]): this {
    for (const layer of layers) {
      const known = this.byKey.get(keyOf(layer));
      if (!known) {
        this.keep({ ...layer, counts: new Map(layer.counts) });
        continue;
      }
      for (const [index, count] of layer.counts) known.counts.set(index, (known.counts.get(index) ?? 0) + count);
      known.visits += layer.visits;
      known.games = [...new Set([...known.games, ...layer.games])].sort((a, b) => a - b).slice(0, SAMPLED_GAMES);
    }
    return this;
  }

  private open(session: Session, { name, surface, map }: Visit): HeatLayer {
    const scene = map === null ? undefined : session.mapNamed(map);
    const { width, height } = scene ?? { width: CONTENT_WIDTH, height: CONTENT_HEIGHT };
    const cell = Math.ceil(Math.max(width, height) / CELLS_ACROSS);
    const catalogue = session.catalogue();
    const prefixes = prefixesOf(catalogue);
    const surfaces = [...new Set([surface, ...catalogue.surfaces.map((each) => each.name)])];
    const owner = prefixes.filter((prefix) => surface.startsWith(`${prefix}/`));
    const shown = {
      name: ownName(name, owner),
      surface: shortener(surfaces, prefixes)(surface),
    };
    return this.keep({ name, surface, map, shown, width, height, cell, counts: new Map(), visits: 0, games: [] });
  }

  private keep(layer: HeatLayer): HeatLayer {
    this.byKey.set(keyOf(layer), layer);
    if (this.byKey.size > MOST_LAYERS) this.byKey.delete([...this.byKey.keys()].sort()[MOST_LAYERS]);
    return layer;
  }
}
