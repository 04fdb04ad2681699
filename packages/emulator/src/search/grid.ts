import type { Chance } from "./chance.ts";
import { type Cell, type Entry, MUCH_CHEAPER, type Sighting } from "./entry.ts";
import type { Lens } from "./lens.ts";

/** The wear of passing through a cell, where a run that starts there is 1. */
const PASSING = 0.25;
/** A state that has led nowhere may be doomed, so each run from it lets another take its cell at this much more cost. */
const DOUBT = 0.003;
const MOST_DOUBT = 0.02;
/** What it costs to get anywhere is judged by the cells that lie at least this share as deep as any. */
const FAR = 0.5;
/** Past this much wear, a cell gives way to those that lie further back sooner and sooner. */
const WORN = 10;
/** The share of picks that care for the newest cells, wherever they lie, and not for the furthest. */
const FOR_THE_NEWEST = 0.35;
/** In a game of turns, what a cell has cost is likelier its true price than the result of a slip. */
const THRIFT_IN_TURNS = 0.08;
const MOST_FORGOTTEN = 10_000;

/** What a pick cares for: each step of progress, each cell from the start, each later discovery, and each unit of cost spared. */
interface Taste {
  readonly progress: number;
  readonly depth: number;
  readonly recency: number;
  readonly thrift: number;
}

const TASTES = { progress: [0, 1, 3], depth: [0.02, 0.1, 0.3, 1], recency: [0.05, 0.3], thrift: [3, 20, 60, 200] };
const MIDDLING: Taste = { progress: 1, depth: 0.2, recency: 0, thrift: 30 };
const CAUTIOUS: Taste = { progress: 0, depth: 0.05, recency: 0, thrift: 200 };
const CURIOUS: Taste = { progress: 0, depth: 0, recency: 0.1, thrift: 3 };

interface GridCell<T> extends Cell<T> {
  readonly id: number;
  /** The fewest cells that a way to it has been seen to pass through. */
  depth: number;
  readonly progress: number;
  /** How many cells had been found before it. */
  readonly serial: number;
  /** What it cost when it was last new. */
  newCost: number;
}

/** What a state is to a grid: the `new` or much cheaper holder of a cell, an `equal` of the holder, or much `worse`. */
export type Standing = "new" | "equal" | "worse";

function meritOf<T>({ progress, depth, serial, cost }: GridCell<T>, taste: Taste): number {
  return progress * taste.progress + depth * taste.depth + serial * taste.recency - cost * taste.thrift;
}

/** Lowest for the cell that is next in turn. One that falls short of the best merit gets fewer runs, but never none. */
function tirednessOf<T>(cell: GridCell<T>, taste: Taste, best: number): number {
  const shortfall = 1 + best - meritOf(cell, taste);
  return (1 + cell.wear) * (1 + cell.wear / WORN) * shortfall * shortfall;
}

/** The states as one lens sees them: for each of its cells, the cheapest state in it. */
export class Grid<T> {
  cells: GridCell<T>[] = [];
  /** The ticks that have gone into its picks since it last had something new. */
  barren = 0;
  private byId = new Map<number, GridCell<T>>();
  /** What is still known of the cells that were dropped for want of room. */
  private readonly forgotten = new Map<number, Pick<GridCell<T>, "cost" | "depth" | "wear" | "serial">>();
  /** Of the line in hand. */
  private lastId = 0;
  private depth = 0;
  private found = 0;

  /** `effort` is the ticks that have gone into its picks. */
  constructor(
    public lens: Lens,
    public effort = 0,
  ) {}

  /** The state that has come furthest at a fair cost. */
  get champion(): Entry<T> {
    return this.bestBy(this.allowingFor(MIDDLING)).owner;
  }

  /** A new line of play begins at a state that it has been offered. */
  begin(start: Sighting): void {
    this.lastId = this.lens.cellOf(start);
    this.depth = (this.byId.get(this.lastId) ?? this.forgotten.get(this.lastId))?.depth ?? start.moves;
  }

  /** The next state of the line in hand. `entryOf` keeps it, and is called only if it is the best in its cell. */
  offer(sighting: Sighting, entryOf: () => Entry<T>): Standing {
    const [id, cost] = [this.lens.cellOf(sighting), this.lens.costOf(sighting)];
    const cell = this.byId.get(id);
    const known = cell ?? this.forgotten.get(id);
    const hasMoved = id !== this.lastId;
    this.lastId = id;
    this.depth = Math.min(this.depth + Number(hasMoved), known?.depth ?? Number.POSITIVE_INFINITY);
    if (cell) cell.depth = this.depth;
    if (known && cost > known.cost + MUCH_CHEAPER) return "worse";
    if (!cell) {
      if (known && cost > known.cost - MUCH_CHEAPER) {
        this.add(id, cost, entryOf(), this.depth, known.serial).wear = known.wear;
        return "equal";
      }
      this.add(id, cost, entryOf(), this.depth);
      this.barren = 0;
      return "new";
    }
    if (hasMoved) cell.wear += PASSING;
    const doubt = Math.min(MOST_DOUBT, DOUBT * cell.owner.runs);
    if (cost >= Math.max(cell.cost, Math.min(cell.cost, cell.newCost) + doubt)) return "equal";
    cell.owner = entryOf();
    cell.cost = cost;
    if (cost > cell.newCost - MUCH_CHEAPER) return "equal";
    cell.newCost = cost;
    cell.wear /= 8;
    this.barren /= 2;
    return "new";
  }

  /** A run has been made from a state. */
  wearOut(entry: Entry<T>, wear: number): void {
    const cell = this.byId.get(this.lens.cellOf(entry));
    if (cell) cell.wear += cell.owner === entry ? wear : PASSING;
  }

  /** A state that lies far on, has cost little and has seldom been tried. Each pick weighs those in a way of its own. */
  pick(chance: Chance): Entry<T> {
    const [onwards, thrift] = [Number(!chance.odds(FOR_THE_NEWEST)), chance.pick(TASTES.thrift)];
    const taste = this.allowingFor({
      progress: onwards * chance.pick(TASTES.progress),
      depth: onwards * chance.pick(TASTES.depth),
      recency: (1 - onwards) * chance.pick(TASTES.recency),
      thrift,
    });
    const best = meritOf(this.bestBy(taste), taste);
    let [next, least] = [this.cells[0], Number.POSITIVE_INFINITY];
    for (const cell of this.cells) {
      const tiredness = tirednessOf(cell, taste, best);
      if (tiredness >= least) continue;
      next = cell;
      least = tiredness;
    }
    return next.owner;
  }

  /** Sorts the states anew, which must each come after its parent. A cell that both lenses have keeps its history. */
  refocus(lens: Lens, entries: readonly Entry<T>[]): void {
    const before = this.byId;
    const cellsOf = new Map<Entry<T> | undefined, GridCell<T>>();
    this.lens = lens;
    this.cells = [];
    this.byId = new Map();
    for (const entry of entries) {
      const [id, cost] = [lens.cellOf(entry), lens.costOf(entry)];
      const old = before.get(id);
      const past = old ?? this.forgotten.get(id);
      // The states between it and its parent are gone, so it can only be guessed how many cells those passed through.
      const hops = 1 + (entry.moves - (entry.parent?.moves ?? 0) - 1) / 3;
      const depth = past?.depth ?? (cellsOf.get(entry.parent)?.depth ?? 0) + hops;
      const cell = this.byId.get(id) ?? this.add(id, cost, entry, depth, past?.serial);
      const headStart = (each: Entry<T>): number => (each === old?.owner ? MOST_DOUBT : 0);
      if (cost - headStart(entry) < cell.cost - headStart(cell.owner)) {
        cell.owner = entry;
        cell.cost = cell.newCost = cost;
      }
      cell.depth = Math.min(cell.depth, depth);
      cell.wear = past?.wear ?? cell.wear + entry.runs + PASSING;
      cellsOf.set(entry, cell);
    }
  }

  /** Drops the cells that are least likely to be picked, until it has no more than `most`. */
  thin(most: number): void {
    if (this.cells.length <= most) return;
    const tastes = [MIDDLING, CAUTIOUS, CURIOUS].map((each) => this.allowingFor(each));
    const orders = tastes.map((taste) => {
      const best = meritOf(this.bestBy(taste), taste);
      return this.cells.toSorted((a, b) => tirednessOf(a, taste, best) - tirednessOf(b, taste, best));
    });
    // One cell in sixteen is spared however far back it lies, so that the search can still go back there.
    const kept = new Set(this.cells.filter(({ id }) => (id & 15) === 0).slice(0, most / 4));
    for (let rank = 0; kept.size < most; rank++) for (const order of orders) kept.add(order[rank]);
    if (this.forgotten.size > MOST_FORGOTTEN) this.forgotten.clear();
    for (const cell of this.cells) {
      if (kept.has(cell)) continue;
      this.byId.delete(cell.id);
      this.forgotten.set(cell.id, { cost: cell.cost, depth: cell.depth, wear: cell.wear, serial: cell.serial });
    }
    this.cells = [...kept];
  }

  /** Getting anywhere costs something. Thrift is to count only what was spent beyond that, or it would never leave the start. */
  private allowingFor(taste: Taste): Taste {
    let deepest = 1;
    for (const { depth } of this.cells) deepest = Math.max(deepest, depth);
    let fare = Number.POSITIVE_INFINITY;
    for (const { depth, cost } of this.cells) if (depth >= FAR * deepest) fare = Math.min(fare, cost / depth);
    const thrift = taste.thrift * (this.lens.isRealTime ? 1 : THRIFT_IN_TURNS);
    return { ...taste, thrift, depth: taste.depth + thrift * (Number.isFinite(fare) ? Math.max(0, fare) : 0) };
  }

  private bestBy(taste: Taste): GridCell<T> {
    let [best, most] = [this.cells[0], Number.NEGATIVE_INFINITY];
    for (const cell of this.cells) {
      const merit = meritOf(cell, taste);
      if (merit <= most) continue;
      best = cell;
      most = merit;
    }
    return best;
  }

  private add(id: number, cost: number, owner: Entry<T>, depth: number, serial = this.found++): GridCell<T> {
    const cell = { id, serial, owner, cost, newCost: cost, wear: 0, depth, progress: this.lens.progressOf(owner) };
    this.cells.push(cell);
    this.byId.set(id, cell);
    return cell;
  }
}
