import type { SurfaceDef } from "@amberdeck/runtime";
import type { Session } from "../session/index.ts";
import type { Sighting } from "./foothold.ts";
import { Omens } from "./omens.ts";
import { changesBetween, isCategory, type Reading, type Variable, valueAt } from "./reading.ts";
import { type Limit, type SeenSurface, Trend } from "./trend.ts";

/** A move is lively if the player decided at least this share as much as in the usual move that changes anything. */
const LIVELY = 0.4;
/** A line of play has outlived a limit once it has made this many more lively moves. */
const OUTLIVED = 2;
/** Something that the player steers has leapt if it has moved this many strides at once. */
const LEAP = 4;
/** A surface is a menu if more than this share of the moves on the one below open it. */
const MENU = 0.02;
/** A deadly limit has lost at least this share as many games as the deadliest. The others only came along with it. */
const SHARE_OF_LOSSES = 0.3;

/** Whether a move has changed as little as one that only moves a cursor. */
export function isIdle(changed: readonly number[], isRealTime: boolean): boolean {
  return changed.length <= 2 && !isRealTime;
}

/** Learns how the variables behave and what loses the game, from the lines of play that it is shown. */
export class Trends {
  moves = 0;
  /** By the variable's index. One that has not been seen to change has none. */
  readonly of: (Trend | undefined)[] = [];
  readonly omens = new Omens(this.of);
  private readonly surfaces = new Map<SurfaceDef, SeenSurface>();
  /** The limits that the line in hand has come to and not yet outlived, with the lively moves since. */
  private readonly pending = new Map<Limit, number>();
  private mostLosses = 0;
  private usualSay = 0;

  constructor(private readonly variables: readonly Variable[]) {}

  /** 1 if games are lost as a number comes to its highest, -1 if as it comes to its lowest, and otherwise 0. */
  perilOf({ variable, low, high, range, stride, direction }: Trend): number {
    const isDeadly = ({ value, seemsDeadly, losses }: Limit): number =>
      Number(value !== variable.first && seemsDeadly && losses >= SHARE_OF_LOSSES * this.mostLosses);
    const peril = range >= 1.9 * stride ? isDeadly(high) - isDeadly(low) : 0;
    // Among the many items of a list, some are at their limits by chance whenever a game ends.
    return variable.isListed && (peril !== direction || isCategory(variable.first)) ? 0 : peril;
  }

  beginLine(): void {
    this.pending.clear();
  }

  /** The `bit` of each surface that can be opened from almost anywhere on the one below, as a menu can. */
  menusOver(surface: SeenSurface): number {
    const menus = [...this.surfaces.values()].filter(
      ({ under, openings }) => under === surface && openings > MENU * surface.moves,
    );
    return menus.reduce((bits, { bit }) => bits | bit, 0);
  }

  /** What has been seen of each open surface, the top one last. */
  surfacesOf({ deck }: Session): SeenSurface[] {
    const { surfaces } = this;
    return deck.router.stack.map(({ def }) => {
      const surface = surfaces.get(def) ?? {
        bit: 1 << (surfaces.size % 30),
        isRealTime: def.kind === "experience",
        moves: 0,
        openings: 0,
      };
      surfaces.set(def, surface);
      return surface;
    });
  }

  /** A move of the line in hand led from one state to another, in which these surfaces are open. */
  seeMove(from: Sighting, { reading: after, changed }: Sighting, surfaces: readonly SeenSurface[]): void {
    const { variables, of, pending } = this;
    const { reading: before, changed: moving } = from;
    const [surface, under] = surfaces.toReversed();
    if (under && (from.surfaces & surface.bit) === 0) {
      surface.openings++;
      surface.under = under;
    }
    for (const index of surface.isRealTime ? moving : [])
      if (!changed.includes(index)) of[index]?.seeRest(after[index]);
    const say = this.sayIn(changed);
    const isUpheaval = changed.some((index) => {
      const [trend, from, to] = [of[index], valueAt(before, variables, index), after[index]];
      const isSteered = trend && trend.control > 0.5 && trend.pace > 0.07 && !(isCategory(from) || isCategory(to));
      return isSteered && Math.abs(to - from) > LEAP * trend.stride;
    });
    const [wasOver, isOver] = [this.omens.holdIn(before), this.omens.holdIn(after)];
    const isEnding = isOver || changed.some((index) => of[index]?.isDeadlyAt(after[index]));
    const isLively = say > LIVELY * this.usualSay && !isOver;
    if (changed.length > 0) this.usualSay += (say - this.usualSay) / Math.min(1000, 1 + this.moves);
    if (isLively) this.seeLivelyMove();
    for (const index of changed) {
      const to = valueAt(after, variables, index);
      of[index] ??= new Trend(variables[index], surface);
      // The end of a game often resets things, which would hide the way that they go in play.
      if ((isOver && wasOver) || (isEnding && to === variables[index].first)) continue;
      const limit = of[index].see(valueAt(before, variables, index), to);
      if (limit) pending.set(limit, 0);
      if (isIdle(changed, surface.isRealTime)) of[index].idleChanges++;
      if (isUpheaval) of[index].upheavals++;
    }
    if (isOver) this.blamePending();
    surface.moves++;
    this.moves++;
  }

  /** A move changed these variables and lost the game. What it set back to its first value belongs to the next game. */
  seeLoss(before: Reading, after: Reading, changed: readonly number[]): void {
    const { variables, of, pending } = this;
    for (const index of this.omens.holdIn(before) ? [] : changed) {
      const to = valueAt(after, variables, index);
      if (to === variables[index].first || isCategory(to)) continue;
      const limit = of[index]?.see(valueAt(before, variables, index), to);
      if (limit) pending.set(limit, 0);
    }
    this.blamePending();
    this.omens.seeLoss(before);
  }

  /** Two moves from one state, which took equally long, led to these two. Gives whether to play that state out. */
  seeFork(start: Reading, one: Reading, other: Reading): boolean {
    const { variables, of } = this;
    const differs = (a: Reading, b: Reading, index: number): boolean =>
      valueAt(a, variables, index) !== valueAt(b, variables, index);
    const parted = changesBetween(one, other, variables);
    if (parted.length === 0) return this.omens.seeFork(start, false);
    of.forEach((trend, index) => {
      if (!trend || !(differs(start, one, index) || differs(start, other, index))) return;
      trend.forks++;
      trend.partings += Number(differs(one, other, index));
    });
    return this.omens.seeFork(start, this.sayIn(parted) > LIVELY * this.usualSay);
  }

  /** How much the player has decided, if these variables have changed. */
  private sayIn(changed: readonly number[]): number {
    let say = 0;
    for (const index of changed) say += (this.of[index]?.control ?? 0) * (this.of[index]?.control ?? 0);
    return say;
  }

  private blamePending(): void {
    for (const limit of this.pending.keys()) {
      limit.seeFate(true);
      if (limit.seemsDeadly) this.mostLosses = Math.max(this.mostLosses, limit.losses);
    }
    this.pending.clear();
  }

  private seeLivelyMove(): void {
    const { pending } = this;
    for (const [limit, moves] of pending) {
      if (moves + 1 < OUTLIVED) {
        pending.set(limit, moves + 1);
      } else {
        limit.seeFate(false);
        pending.delete(limit);
      }
    }
  }
}
