import type { Commit, OpenSurface } from "@amberdeck/runtime";
import { choicesOf, hasResult, type Schema, winOf } from "@amberdeck/runtime/state";
import { fromText } from "@amberdeck/runtime/text";
import type { Session, TickEffects } from "../session/index.ts";

export const WON = 1;
const LOST = -1;
/** The game is over, and its outcome says neither that it was won nor that it was lost. */
const FINISHED = 0;
/** How much better than the worst a result may count that is still no win, such as a draw. */
const CONSOLATION = 0.1;

function schemaOf({ deck }: Session, commit: Commit): Schema | undefined {
  for (const cart of deck.carts) {
    const name = [...cart.defs.schema.names()].find((each) => cart.shownName(each) === commit.schema);
    if (name !== undefined) return cart.defs.schema.get(name).schema;
  }
  return undefined;
}

/** The names of an enum are taken to run from the best to the worst. */
function worthOf(schema: Schema, { value }: Commit): number {
  const win = winOf(schema);
  if (!win) return FINISHED;
  const choices = schema.fields.flatMap(({ name, type }) => (name === win.field && choicesOf(type)) || []);
  const rank = choices.indexOf(String(value[win.field]));
  return rank === 0 ? WON : LOST + CONSOLATION * (1 - rank / (choices.length - 1));
}

/** Tells when a line of look-ahead has come to the end of the game that is being played, and what that is worth. */
export class Verdicts {
  constructor(
    private readonly session: Session,
    /** If a surface is scored, the game is that surface's. */
    private readonly scored: OpenSurface | undefined,
  ) {}

  /** From -1 for a loss to `WON`, or undefined if the game goes on after this tick. */
  of({ error, happenings, commits }: TickEffects): number | undefined {
    if (error) return LOST;
    if (happenings.length === 0) return undefined;
    const { session, scored } = this;
    const mission = happenings.find(
      ({ kind, name, detail }) =>
        kind === "mission" && detail !== "started" && session.deck.main.defs.mission.find(fromText(name)),
    );
    if (mission) return mission.detail === "success" ? WON : LOST;
    const worth = commits.map((commit) => this.ofCommit(commit, happenings)).findLast((each) => each !== undefined);
    if (worth !== undefined || !(session.isBackAtRoot || scored?.closed)) return worth;
    return happenings.some(({ kind }) => kind === "pop") ? FINISHED : LOST;
  }

  /** An outcome is only a step on the way if it came from inside the game, or from a menu that leads to it. */
  private ofCommit(commit: Commit, happenings: TickEffects["happenings"]): number | undefined {
    const { session, scored } = this;
    const schema = schemaOf(session, commit);
    if (!schema) return undefined;
    if (scored) return commit.surface === scored.cart.shownName(scored.def.name) ? worthOf(schema, commit) : undefined;
    const leadsOn = session.deck.router.stack.some(({ cart, def }) => {
      if (def.outcome === null) return false;
      const isNew = happenings.some(({ kind, name }) => kind === "push" && name === cart.shownName(def.name));
      return !isNew || !winOf(schema) || (!hasResult(schema) && hasResult(cart.defs.schema.find(def.outcome)?.schema));
    });
    return leadsOn ? undefined : worthOf(schema, commit);
  }
}
