import type { Chance } from "./chance.ts";
import { type Foothold, type HeldCell, MUCH_CHEAPER, type Sighting } from "./foothold.ts";
import type { Lens } from "./lens.ts";
import {
  anyTaste,
  bestBy,
  CAUTIOUS,
  CURIOUS,
  leastBy,
  MIDDLING,
  type Prospect,
  suitedTo,
  type Taste,
  tasteWithCeiling,
  tirednessBy,
} from "./taste.ts";

/** The wear of passing through a cell, where a run that starts there is 1. */
const PASSING = 0.25;
/** A state that has led nowhere may be doomed, so each run from it lets another take its cell at this much more cost. */
const DOUBT = 0.003;
const MOST_DOUBT = 0.02;
/** In real time: the share of picks that set a ceiling on harm. */
const UNDER_A_CEILING = 0.5;
const NO_PAR = { harm: 0 };
const MOST_FORGOTTEN = 10_000;

interface GridCell<T> extends HeldCell<T>, Prospect {
  readonly id: number;
  /** What it cost when it was last new. */
  newCost: number;
}

/** What a state is to a grid: the `new` or much cheaper holder of a cell, an `equal` of the holder, or much `worse`. */
export type Standing = "new" | "equal" | "worse";

/** The states as one lens sees them: for each of its cells, the cheapest state in it. */
export class LensGrid<T> {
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
  private readonly pars = new Map<number, { harm: number }>();

  /** `effort` is the ticks that have gone into its picks. */
  constructor(
    public lens: Lens,
    public effort = 0,
  ) {}

  /** The state that has come furthest at a fair cost. */
  get champion(): Foothold<T> {
    return bestBy(this.cells, this.suited(MIDDLING)).owner;
  }

  /** A new line of play begins at a state that it has been offered. */
  begin(start: Sighting): void {
    this.lastId = this.lens.cellOf(start);
    this.depth = (this.byId.get(this.lastId) ?? this.forgotten.get(this.lastId))?.depth ?? start.moves;
  }

  /** The next state of the line in hand. `entryOf` keeps it, and is called only if it is the best in its cell. */
  offer(sighting: Sighting, entryOf: () => Foothold<T>): Standing {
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
    this.noteHarm(cell);
    cell.cost = cost;
    if (cost > cell.newCost - MUCH_CHEAPER) return "equal";
    cell.newCost = cost;
    cell.wear /= 8;
    cell.serial = this.found++;
    this.barren /= 2;
    return "new";
  }

  /** A run has been made from a state. */
  wearOut(entry: Foothold<T>, wear: number): void {
    const cell = this.byId.get(this.lens.cellOf(entry));
    if (cell) cell.wear += cell.owner === entry ? wear : PASSING;
  }

  /** A state that lies far on, has cost little and has seldom been tried. Each pick weighs those in a way of its own. */
  pick(chance: Chance): Foothold<T> {
    const { cells, lens } = this;
    const hasCeiling = lens.isRealTime && chance.odds(UNDER_A_CEILING);
    const taste = hasCeiling ? tasteWithCeiling(cells, chance) : this.suited(anyTaste(chance));
    return leastBy(cells, tirednessBy(cells, taste)).owner;
  }

  /** Sorts the states anew, which must each come after its parent. A cell that both lenses have keeps its history. */
  refocus(lens: Lens, entries: readonly Foothold<T>[]): void {
    const before = this.byId;
    const cellsOf = new Map<Foothold<T> | undefined, GridCell<T>>();
    this.lens = lens;
    this.cells = [];
    this.byId = new Map();
    this.pars.clear();
    for (const entry of entries) {
      const [id, cost] = [lens.cellOf(entry), lens.costOf(entry)];
      const old = before.get(id);
      const past = old ?? this.forgotten.get(id);
      // The states between it and its parent are gone, so it can only be guessed how many cells those passed through.
      const hops = 1 + (entry.moves - (entry.parent?.moves ?? 0) - 1) / 3;
      const depth = past?.depth ?? (cellsOf.get(entry.parent)?.depth ?? 0) + hops;
      const cell = this.byId.get(id) ?? this.add(id, cost, entry, depth, past?.serial);
      const headStart = (each: Foothold<T>): number => (each === old?.owner ? MOST_DOUBT : 0);
      if (cost - headStart(entry) < cell.cost - headStart(cell.owner)) {
        cell.owner = entry;
        this.noteHarm(cell);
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
    const orders = [MIDDLING, CAUTIOUS, CURIOUS].map((taste) => {
      const tiredness = tirednessBy(this.cells, this.suited(taste));
      return this.cells.toSorted((a, b) => tiredness(a) - tiredness(b));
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

  private suited(taste: Taste): Taste {
    return suitedTo(this.cells, this.lens.isEveryMoveDear, taste);
  }

  private parFor(owner: Foothold<T>): GridCell<T>["par"] {
    if (!this.lens.isEveryMoveDear) return NO_PAR;
    const post = this.lens.postOf(owner);
    const par = this.pars.get(post) ?? { harm: Number.POSITIVE_INFINITY };
    this.pars.set(post, par);
    return par;
  }

  private noteHarm(cell: GridCell<T>): void {
    cell.harm = this.lens.usedUpIn(cell.owner);
    if (cell.par !== NO_PAR) cell.par.harm = Math.min(cell.par.harm, cell.harm);
  }

  private add(id: number, cost: number, owner: Foothold<T>, depth: number, serial = this.found++): GridCell<T> {
    const cell = {
      id,
      serial,
      owner,
      cost,
      harm: 0,
      par: this.parFor(owner),
      newCost: cost,
      wear: 0,
      depth,
      progress: this.lens.progressOf(owner),
    };
    this.noteHarm(cell);
    this.cells.push(cell);
    this.byId.set(id, cell);
    return cell;
  }
}
