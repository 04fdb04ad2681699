import type { Chance } from "./chance.ts";
import type { Sighting } from "./foothold.ts";
import { Forager } from "./forager.ts";
import { movesAgain } from "./habit.ts";
import { Improviser } from "./improviser.ts";
import { Lens } from "./lens.ts";
import { STEADY_KIND } from "./lens-kinds.ts";
import { type Move, type Step, stepsAfter, wait } from "./moves.ts";
import type { Onlooker } from "./onlooker.ts";
import { type Moment, makeMove, type Player } from "./player.ts";
import type { StateReader } from "./state-reader.ts";
import { leastBy } from "./taste.ts";

/** It first forages for this many ticks, to learn what the variables are. */
const LEARNING_TICKS = 2500;
/** It gives up after this many ticks that take it no further along the line. */
const PATIENCE = 6000;
/** Getting further along the line is worth this share of the inputs that the line itself took, and more while it is stuck. */
const WORTH_OF_PROGRESS = 0.75;
/** In inputs: what each run from a state takes off its worth, and what it costs to use up all of something deadly. */
const WEAR = 0.12;
const HARM = 30;
const MOST_DOUBT = 3;
/** A run ends after this many moves that take it no further. */
const STRAYING = 8;
/** The share of runs that make the line's own moves from where they stand, which gets past the hard parts. */
const COPYING = 0.25;

/** The best way so far to a moment of the line. */
interface Shortcut<M> {
  readonly moment: M;
  readonly sighting: Sighting;
  /** The index of that moment. */
  readonly at: number;
  /** The least that any way there has cost. */
  readonly cost: number;
  wear: number;
}

/** Goes through the cells of a line once more, in long strides that cut its corners and its loops. */
class Straightener<M extends Moment> {
  private readonly improviser: Improviser;
  /** The state at each moment of the line. */
  private readonly moments: Sighting[];
  /** Its move from each moment, without the presses that did nothing. */
  private readonly moves: Move[] = [];
  /** By cell, the line's last moment in it. */
  private readonly lastIn = new Map<number, number>();
  private readonly shortcuts = new Map<number, Shortcut<M>>();
  private furthest = 0;

  /** The player stands where the line begins. */
  constructor(
    private readonly player: Player<M>,
    private readonly onlooker: Onlooker,
    private readonly lens: Lens,
    private readonly chance: Chance,
    line: readonly Step[],
  ) {
    const { start } = onlooker;
    this.improviser = new Improviser(player.session, chance, "calm");
    this.shortcuts.set(0, { moment: player.save(), sighting: start, at: 0, cost: 0, wear: 0 });
    this.moments = [start];
    for (const step of line) {
      if (!player.step(step)) break;
      const moment = onlooker.seeMove(this.moments[this.moments.length - 1], [step], false);
      const isVain = moment.changed.length === 0 && player.session.top.kind !== "experience";
      this.moves.push([isVain ? wait(step.ticks) : step]);
      this.lastIn.set(lens.cellOf(moment), this.moments.push(moment) - 1);
    }
    this.moves.push(...line.slice(this.moves.length).map((step) => [step]));
  }

  run(isEnough: () => boolean): void {
    const { player, shortcuts, moments } = this;
    for (let since = player.spent; player.spent - since < PATIENCE && !player.isDone && !isEnough(); ) {
      const { furthest } = this;
      const worth = WORTH_OF_PROGRESS + (player.spent - since) / PATIENCE;
      const start = leastBy([...shortcuts.values()], ({ at, cost, wear }) => cost + wear - worth * moments[at].inputs);
      start.wear += WEAR;
      this.runFrom(start);
      if (this.furthest > furthest) since = player.spent;
    }
    for (const { moment } of shortcuts.values()) moment.release();
  }

  private runFrom({ moment, sighting, at: from }: Shortcut<M>): void {
    const { player, chance, improviser } = this;
    moment.restore();
    improviser.beginRun();
    const isCopy = chance.odds(COPYING);
    const held = this.moments[from].habit?.held ?? [];
    const copied = isCopy ? movesAgain(this.moves.slice(from, from + 4 * STRAYING), held, player.session) : [];
    for (let [here, at, made, left] = [sighting, from, 0, STRAYING]; left > 0; made++, left--) {
      const move = copied.at(made);
      const own = move ?? improviser.next();
      // The line's own steps hold the waits for its transitions.
      if (!(move ? move.every((step) => player.step(step)) : makeMove(player, own))) return;
      here = this.onlooker.seeMove(here, own, false);
      const reached = this.lastIn.get(this.lens.cellOf(here)) ?? 0;
      if (reached <= at) continue;
      at = reached;
      if (this.keep(here, at) || move) left = STRAYING;
    }
  }

  /** Gives whether it is the best way yet to that moment. */
  private keep(sighting: Sighting, at: number): boolean {
    const { lens, shortcuts } = this;
    const harm = Math.max(0, lens.usedUpIn(sighting) - lens.usedUpIn(this.moments[at]));
    const [known, cost] = [shortcuts.get(at), sighting.inputs + HARM * harm];
    // One that has led nowhere may be doomed, so it gives way to one that costs a little more.
    if (known && cost >= known.cost + Math.min(MOST_DOUBT, 4 * known.wear)) return false;
    known?.moment.release();
    const history = known && cost >= known.cost ? known : { cost, wear: 0 };
    shortcuts.set(at, { moment: this.player.save(), sighting, at, cost: history.cost, wear: history.wear });
    this.furthest = Math.max(this.furthest, at);
    return true;
  }
}

/**
 * Looks for a way with fewer inputs to where a line leads from the player's state. In a game in which every input changes
 * all that follows, that cannot be had by cutting inputs out. The caller watches the player for what the line reaches,
 * and `isEnough` says when it has seen that again.
 */
export function straighten<M extends Moment>(
  player: Player<M>,
  reader: StateReader,
  chance: Chance,
  line: readonly Step[],
  isEnough: () => boolean,
): void {
  const forager = new Forager(player, reader, chance);
  forager.follow(line);
  const until = player.spent + LEARNING_TICKS;
  forager.run(() => player.spent >= until);
  forager.archive.entries[0].item.restore();
  forager.release();
  const { onlooker, trends } = forager;
  new Straightener(player, onlooker, new Lens(trends, STEADY_KIND, 1), chance, stepsAfter(line, 0)).run(isEnough);
}
