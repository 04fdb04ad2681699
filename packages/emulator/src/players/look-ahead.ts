import type { OpenSurface } from "@amberdeck/runtime";
import { Chance } from "../search/chance.ts";
import { hasClause, scoredSurface, scoreOf } from "../search/guide.ts";
import { mix } from "../search/hashing.ts";
import type { Step } from "../search/moves.ts";
import { costOfTick, type Moment, type Player } from "../search/player.ts";
import { stateKey } from "../search/state-key.ts";
import type { Session } from "../session/index.ts";
import { contextOf } from "../session/run-state.ts";
import { Verdicts, WON } from "./verdict.ts";

/** What the firmware's part of a tick costs, in the time of so many steps. */
const TICK_WORK = 3000;

/** Steps to be played in turn. One with actions first waits until the top surface takes input. */
export type Line = readonly Step[];

/** The steps that led to a moment, last first. */
export interface Trail {
  readonly before: Trail | undefined;
  readonly step: Step;
}

export function lineOf(trail: Trail | undefined): Line {
  const steps: Step[] = [];
  for (let at = trail; at; at = at.before) steps.push(at.step);
  return steps.reverse();
}

export interface LineMoment extends Moment {
  readonly trail: Trail | undefined;
}

/**
 * The game as a bot imagines it for one decision. It is played in worlds, which are numbered. For a fair bot each world
 * has dice of its own, and hidden state that the open surfaces have guessed. For any other, each is the real game.
 */
export class LookAhead implements Player<LineMoment> {
  spent = 0;
  work = 0;
  /** It is done when it has spent this much. A method may lower it for a time. */
  budget: number;
  /** Ticks beyond the budget, which only a search that meets no chance may take. */
  spare = 0;
  trail: Trail | undefined;
  /** What the line in hand ended in, if it has ended. */
  verdict: number | undefined;
  /** Called when a line has ended. */
  onVerdict: ((verdict: number) => void) | undefined;
  /** The bot's own dice. They owe nothing to the run's seed, which would give the game's dice away. */
  readonly chance: Chance;
  readonly scored: OpenSurface | undefined;
  /** Whether an open surface has a `guess` that the bot runs. */
  readonly guesses: boolean;
  /** Whether the worlds differ from the start, as they do if a `guess` throws the dice. The first deal sets it. */
  hides = false;
  /** The tick at which the decision is made. */
  readonly now: number;
  private readonly verdicts: Verdicts;
  private readonly present: Moment;
  /** A copy of each cart's dice as they were last set. */
  private dice: ReturnType<Chance["save"]>[] = [];

  constructor(
    readonly session: Session,
    readonly isFair: boolean,
    readonly think: number,
  ) {
    this.budget = think;
    this.now = session.ticks;
    this.chance = new Chance(mix(this.now, 1));
    this.scored = scoredSurface(session);
    this.guesses = isFair && this.guessers().length > 0;
    this.verdicts = new Verdicts(session, this.scored);
    this.present = session.snapshot();
  }

  get isDone(): boolean {
    return this.spent >= this.budget;
  }

  get hasLost(): boolean {
    return this.verdict !== undefined && this.verdict !== WON && !this.session.error;
  }

  /** A hash of what the bot knows of the game. It depends neither on the tick nor on what is hidden from the bot. */
  presentKey(): number {
    this.dealFrom(0);
    return stateKey(this.session);
  }

  /** The same for the line in hand, whose dice and hidden state it replaces. */
  knownKey(): number {
    this.redeal(0);
    return stateKey(this.session);
  }

  /** Leaves out drawing from now on, unless the game changes as it draws. */
  skipDrawingIfIdle(): void {
    const { session } = this;
    const keyAfterTick = (skipsDrawing: boolean): number => {
      this.deal(0);
      session.deck.touch();
      session.deck.screen.redrawAsked = true;
      session.deck.chassis.skipsDrawing = skipsDrawing;
      session.tick();
      return stateKey(session);
    };
    session.deck.chassis.skipsDrawing = keyAfterTick(false) === keyAfterTick(true);
  }

  /** Goes to the present moment of a world. */
  deal(world: number): void {
    this.dealFrom(mix(mix(this.now, 2), world));
  }

  /** Gives a fair bot's line in hand new dice. */
  throwDice(seed: number): void {
    if (!this.isFair) return;
    this.dice = this.session.deck.carts.map((cart, i) => {
      const { dice } = contextOf(cart);
      dice.seed(mix(seed, i));
      return dice.game.save();
    });
  }

  /** Gives a fair bot's line in hand new dice, and new hidden state. Says whether there was any of that to deal. */
  redeal(seed: number): boolean {
    this.throwDice(seed);
    const guessers = this.isFair ? this.guessers() : [];
    if (guessers.length === 0) return false;
    this.session.deck.touch();
    for (const surface of guessers) {
      const { cart, def } = surface;
      const { guess } = cart.defs.search.get(def.name);
      contextOf(cart).machine.processor.withBudget(() => cart.call(guess, [], "handler", surface));
    }
    const hides = this.hasDrawn();
    this.throwDice(~seed);
    return hides;
  }

  /** Whether the game has drawn on the dice since they were last set. */
  hasDrawn(): boolean {
    const { carts } = this.session.deck;
    return this.dice.some((set, i) => contextOf(carts[i]).dice.game.changesSince(set).size > 0);
  }

  /** The cart's own score for the line in hand, if it has one. */
  score(): number | undefined {
    return this.scored?.closed || this.session.error ? undefined : scoreOf(this.session, this.scored);
  }

  step(step: Step): boolean {
    const { deck } = this.session;
    if (this.verdict !== undefined || this.isDone) return false;
    this.trail = { before: this.trail, step };
    while (step.actions.length > 0 && !deck.takesInput) if (!this.tick([])) return false;
    for (let tick = 0; tick < step.ticks; tick++) if (!this.tick(tick === 0 ? step.actions : [])) return false;
    return true;
  }

  /** Plays a line to its end, or the game's. Gives false if the budget ran out first. */
  follow(line: Line): boolean {
    return line.every((step) => this.step(step)) || this.verdict !== undefined;
  }

  save(): LineMoment {
    const { trail, verdict } = this;
    const snapshot = this.session.snapshot();
    return {
      trail,
      restore: () => {
        snapshot.restore();
        this.trail = trail;
        this.verdict = verdict;
      },
      release: () => snapshot.release(),
    };
  }

  release(): void {
    this.present.release();
  }

  private guessers(): OpenSurface[] {
    return this.session.deck.router.stack.filter((surface) => hasClause(surface, "guess"));
  }

  private dealFrom(seed: number): void {
    this.present.restore();
    this.trail = this.verdict = undefined;
    this.hides = this.redeal(seed);
  }

  private tick(actions: Step["actions"]): boolean {
    if (this.isDone) return false;
    const effects = this.session.tick(actions);
    this.spent += costOfTick(effects);
    this.work += effects.work + TICK_WORK;
    this.verdict = this.verdicts.of(effects);
    if (this.verdict !== undefined) this.onVerdict?.(this.verdict);
    return this.verdict === undefined;
  }
}
