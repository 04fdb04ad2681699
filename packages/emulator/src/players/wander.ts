// What a bot does where its search has nothing to say.
import { movesOf } from "../search/guide.ts";
import { Improviser } from "../search/improviser.ts";
import { readsOf } from "../search/insides.ts";
import { type Move, wait } from "../search/moves.ts";
import { makeMove } from "../search/player.ts";
import { type Line, type LookAhead, lineOf } from "./look-ahead.ts";
import { optionsOf } from "./options.ts";

/** A move that loses in this many worlds is taken to lose in all. */
const VETTING_WORLDS = 6;

/** So many moves at random, whatever comes of them. */
export function wander(ahead: LookAhead, moves: number): Line {
  const { session, chance } = ahead;
  ahead.budget = ahead.spent + Math.max(moves, ahead.think);
  ahead.deal(0);
  const improviser = new Improviser(session, chance);
  for (let made = 0; made < moves; made++) {
    const listed = movesOf(session);
    if (!makeMove(ahead, listed ? chance.pick(listed) : improviser.next())) break;
  }
  return ahead.trail ? lineOf(ahead.trail) : [wait(1)];
}

/** `key` is that of the present. A move is idle if it changes nothing, in a game that does not look at the clock. */
function vet(ahead: LookAhead, move: Move, key: number): "safe" | "idle" | "fatal" {
  const { session } = ahead;
  const { clock } = readsOf(session);
  let isIdle = false;
  for (let world = 0; world < VETTING_WORLDS; world++) {
    ahead.deal(world);
    makeMove(ahead, move);
    const isCertain = !ahead.hides && !ahead.hasDrawn();
    if (ahead.verdict === undefined) {
      if (ahead.knownKey() !== key || readsOf(session).clock !== clock) return "safe";
      isIdle = true;
    } else if (ahead.verdict >= 0) return "safe";
    if (isCertain) break;
  }
  return isIdle ? "idle" : "fatal";
}

/** In a game of turns: a move at random, of those that do something and do not lose in every world. */
export function safeMove(ahead: LookAhead, key: number): Move | undefined {
  const { session, chance } = ahead;
  ahead.budget = Number.POSITIVE_INFINITY;
  ahead.deal(0);
  const moves = [...optionsOf(session)];
  while (moves.length > 0) {
    const [move] = moves.splice(chance.below(moves.length), 1);
    if (vet(ahead, move, key) === "safe") return move;
  }
  return undefined;
}
