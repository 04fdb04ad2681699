import type { Action } from "@amberdeck/emulator/session";
import { type Exploration, explore, type RemoteScout } from "../explore/index.ts";
import { gameInQuestion, gameJustEnded, type PlayedGame } from "./games.ts";
import { type LineOfPlay, lastSharedTick, lineOf, spacedOut, stepsUpTo } from "./line.ts";
import { type Attempt, type Miss, Narrowing } from "./narrowing.ts";
import type { Review, Reviewer } from "./reviewer.ts";

export const USUAL_ANSWER_TICKS = 500_000;

/** A search presses a key in every tick, which nobody could follow. */
const WATCHABLE_GAP = 8;

/** A `Reviewer`, here or in another thread. */
export interface RemoteReviewer {
  review(...args: Parameters<Reviewer["review"]>): Review | Promise<Review>;
}

/** A question about a run. With the cart, its plain data decides the whole answer. */
export interface Inquiry {
  /** The run, as the text of a replay. */
  readonly replay: string;
  /** Where the asker is in it. */
  readonly tick: number;
  /** A find that stands for a win. */
  readonly goal: string;
  /** The ticks that all its searches may run. */
  readonly budget: number;
  onProgress?(sofar: Hindsight): void;
  /** When this settles, the answer so far is given at once. Stop the workers afterwards. */
  readonly cancelled?: Promise<unknown>;
}

interface Win {
  /** It has been played from the start, and wins in its last tick. */
  readonly replay: string;
  readonly line: LineOfPlay;
  /** The tick after which it goes its own way. */
  readonly from: number;
}

/** What the searches from a run have shown. It is plain data. */
export interface Hindsight {
  readonly question: "solve" | "loss";
  readonly played: LineOfPlay;
  readonly game: PlayedGame;
  /** The win that follows the run for longest. */
  readonly win?: Win;
  /** The earliest search after that which found none. */
  readonly miss?: Miss;
  /** What all the searches ran. */
  readonly ticks: number;
  /** Undefined while it is still searching. */
  readonly ending?: "answered" | "budget" | "cancelled";
}

/** The searches for a win that one question takes, from ticks of one run. */
class Searches {
  constructor(
    private readonly scouts: readonly RemoteScout[],
    private readonly inquiry: Inquiry,
    private readonly review: Review,
    public sofar: Hindsight,
  ) {
    this.note({});
  }

  get ticksLeft(): number {
    return this.sofar.ending ? 0 : this.inquiry.budget - this.sofar.ticks;
  }

  note(news: Partial<Hindsight>): void {
    this.sofar = { ...this.sofar, ...news };
    this.inquiry.onProgress?.(this.sofar);
  }

  /** Searches on from a tick of a line. Gives undefined if it is cancelled first. */
  async from(line: LineOfPlay, attempt: Attempt): Promise<Win | Miss | undefined> {
    const { tick } = attempt;
    const before = this.sofar.ticks;
    const count = (sofar: Exploration): void => this.note({ ticks: before + sofar.ticks });
    const result = await this.search(line, attempt, count);
    count(result);
    if (result.ending === "cancelled") this.note({ ending: "cancelled" });
    const [proof] = result.found;
    if (proof) return { replay: proof.replay, line: lineOf([...stepsUpTo(line, tick), ...proof.steps]), from: tick };
    const error = result.findErrors?.at(0)?.message;
    const miss = { tick, ticks: result.ticks, isProof: result.isExhaustive, ...(error !== undefined && { error }) };
    return this.sofar.ending ? undefined : miss;
  }

  /** Ends with the win slowed down, if it still wins so. */
  async finish(ending: Hindsight["ending"]): Promise<Hindsight> {
    const { win } = this.sofar;
    if (this.sofar.ending) return this.sofar;
    if (!win) return { ...this.sofar, ending };
    const line = spacedOut(win.line, win.from, WATCHABLE_GAP);
    const [proof] = line.end === win.line.end ? [] : (await this.search(line, { tick: line.end, ticks: 0 })).found;
    return { ...this.sofar, ending, win: proof ? { ...win, line, replay: proof.replay } : win };
  }

  private search(
    line: LineOfPlay,
    { tick, ticks, surveyOnly }: Attempt,
    onProgress?: (sofar: Exploration) => void,
  ): Promise<Exploration> {
    const { goal, cancelled } = this.inquiry;
    const plan = { setup: this.review.setup, opening: stepsUpTo(line, tick), ticks, finds: [goal], findsOnly: true };
    return explore(this.scouts, { ...plan, surveyOnly }, { cancelled, onProgress });
  }
}

/** Looks for a win from the inquiry's tick. `pending` is what the next tick is bound to take, such as a slider's move. */
export async function solveFrom(
  reviewer: RemoteReviewer,
  scouts: readonly RemoteScout[],
  inquiry: Inquiry,
  pending: readonly Action[] = [],
): Promise<Hindsight> {
  const review = await reviewer.review(inquiry.replay, inquiry.goal);
  const { line: played, games } = review;
  const tick = Math.min(inquiry.tick, played.end);
  const ended = gameJustEnded(games, played, tick);
  const game: PlayedGame = ended ?? { start: tick, end: tick, verdict: "open" };
  const searches = new Searches(scouts, inquiry, review, { question: "solve", played, game, ticks: 0 });
  if (ended) return searches.finish("answered");
  const opening = lineOf([...stepsUpTo(played, tick), ...(pending.length > 0 ? [{ actions: pending, ticks: 1 }] : [])]);
  const result = await searches.from(opening, { tick: opening.end, ticks: inquiry.budget });
  if (result) searches.note("replay" in result ? { win: { ...result, from: tick } } : { miss: { ...result, tick } });
  return searches.finish("answered");
}

/** Looks for the last tick from which the game at the inquiry's tick could still be won. */
export async function whereLost(
  reviewer: RemoteReviewer,
  scouts: readonly RemoteScout[],
  inquiry: Inquiry,
): Promise<Hindsight> {
  const review = await reviewer.review(inquiry.replay, inquiry.goal);
  const { line: played, games } = review;
  const game = gameInQuestion(games, played, inquiry.tick);
  const searches = new Searches(scouts, inquiry, review, { question: "loss", played, game, ticks: 0 });
  if (game.verdict === "won") return searches.finish("answered");
  const narrowing = new Narrowing(game, played, inquiry.budget);
  for (let attempt = narrowing.next(); attempt; attempt = narrowing.next()) {
    const ticks = Math.min(attempt.ticks, searches.ticksLeft);
    if (ticks <= 0) return searches.finish(attempt.surveyOnly ? "answered" : "budget");
    const before = searches.sofar.ticks;
    const result = await searches.from(played, { ...attempt, ticks });
    if (result && "replay" in result) {
      const from = lastSharedTick(played, result.line);
      narrowing.noteWin(from, searches.sofar.ticks - before);
      searches.note({ win: { ...result, from }, miss: narrowing.miss });
    } else if (result && (result.isProof || !attempt.surveyOnly)) {
      // A search that stopped short of its ticks would do so again.
      narrowing.noteMiss({ ...result, ticks: result.isProof ? result.ticks : ticks });
      searches.note({ miss: narrowing.miss });
    }
  }
  return searches.finish("answered");
}
