import type { Cart } from "@amberdeck/emulator/cart";
import { type Scout, WIN } from "@amberdeck/lab/explore";
import {
  findingOf,
  type Hindsight,
  losingTick,
  Reviewer,
  USUAL_ANSWER_TICKS,
  whereLost,
} from "@amberdeck/lab/hindsight";
import { canBeWon, isWon, sourceOf, spanOf, type Table, type TurnList, turnAt } from "@amberdeck/lab/playtest";
import { armTitle, duration, notesByTurn, type Playtest, type TurnNotes } from "@amberdeck/lab/report";
import { withThreads } from "../../playing/threads.ts";
import { WrongCall } from "../../terminal/failure.ts";

const MOST_GAMES = 50;
const SHOWN_CHANGES = 8;

/** One game as `--turns` tells it. */
interface ToldGame {
  readonly game: string;
  readonly won: boolean;
  readonly turns: readonly (TurnList["turns"][number] & TurnNotes & { readonly isLosing: boolean })[];
  readonly isCut: boolean;
  /** What the search for the losing move found, if there was one. */
  readonly finding?: string;
}

export function checkGameCount(games: number): void {
  if (games > MOST_GAMES) throw new WrongCall(`--turns tells ${MOST_GAMES} games at a time, and these are ${games}`);
}

/** Every game of the playtest, turn by turn. `search` is the value of `--turns`. */
export async function tellGames(
  cart: Cart,
  table: Table,
  { runs, recorded, schemas }: Playtest,
  { search, jobs }: { readonly search: number | true; readonly jobs: number },
): Promise<ToldGame[]> {
  const budget = search === true ? USUAL_ANSWER_TICKS : search;
  const told: ToldGame[] = [];
  for (const run of runs) {
    for (const game of run.games) {
      const source = sourceOf(run, game, recorded);
      const [replay, span] = [await table.record(source), spanOf(game)];
      const { turns, isCut } = await table.turns(replay, span);
      const hindsight =
        budget > 0 && !isWon(game) && canBeWon(game, schemas)
          ? await withThreads<Scout, Hindsight>("scout.thread.js", cart, jobs, (scouts) =>
              whereLost(new Reviewer(cart), scouts, { replay, tick: span.end, goal: WIN, budget }),
            )
          : undefined;
      const lostAt = hindsight && losingTick(hindsight);
      const losing = lostAt === undefined ? undefined : turnAt(turns, lostAt);
      const notes = notesByTurn(turns, source);
      told.push({
        game: game.file ?? `${armTitle(run.arm)}, seed ${game.seed}`,
        won: isWon(game),
        turns: turns.map((turn, i) => ({ ...turn, ...notes[i], isLosing: turn === losing })),
        isCut,
        finding: hindsight && findingOf(hindsight),
      });
    }
  }
  return told;
}

export function turnLines({ game, won, turns, isCut, finding }: ToldGame): string[] {
  const lines = turns.flatMap(({ tick, move, changes, events, thinking, comments, isLosing }, i) => {
    const changed = changes.slice(0, SHOWN_CHANGES).map(({ name, from, to }) => `${name} ${from} → ${to}`);
    const rest = changes.length - changed.length;
    const details = [
      [...changed, ...(rest > 0 ? [`and ${rest} more`] : [])].join(", "),
      events.join("; "),
      ...comments.map((text) => `"${text}"`),
    ];
    const pause = thinking === undefined ? "" : `, after ${duration(thinking)}`;
    return [
      `${`${i + 1}`.padStart(4)}. ${move} (tick ${tick}${pause})${isLosing ? "  <-- the losing move" : ""}`,
      ...details.filter(Boolean).map((text) => `        ${text.replace(/\s/g, " ")}`),
    ];
  });
  return [
    "",
    `${game}: ${won ? "won" : "not won"}`,
    ...lines,
    ...(isCut ? ["      The game goes on."] : []),
    ...(finding === undefined ? [] : [finding]),
  ];
}
