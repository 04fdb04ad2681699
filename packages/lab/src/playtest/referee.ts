import type { Cart } from "@amberdeck/emulator/cart";
import type { Catalogue, Session, TickEffects } from "@amberdeck/emulator/session";
import type { Commit, Metrics } from "@amberdeck/runtime";
import { cartState, type FieldValue, type Schema } from "@amberdeck/runtime/state";
import { finalOutcome } from "./final-outcome.ts";
import type { Ending, Game } from "./game.ts";
import { ownName, prefixesOf, shortened } from "./short-names.ts";

/** Where a game began: its ticks, its earnings and its metrics are counted from here. */
interface Beginning {
  readonly tick: number;
  readonly credits: number;
  /** The session's. A metric from before the last of these surfaces closed is an earlier game's. */
  readonly closings: number;
}

function outset({ options }: Session): Beginning {
  return { tick: 0, credits: options.deck?.credits ?? 0, closings: 0 };
}

/** Of a game that begins with the session's last tick. What tick 0 earns is the game's own. */
export function beginningIn(session: Session): Beginning {
  const { ticks, deckState, closings } = session;
  return ticks === 0 ? outset(session) : { tick: ticks, credits: deckState.credits, closings };
}

/** Each schema under its short name, by its full one. */
function shortSchemasOf(catalogue: Catalogue): Map<string, Schema> {
  const { schemas } = catalogue;
  return new Map(shortened(schemas, prefixesOf(catalogue)).map((short, i) => [schemas[i].name, short]));
}

/** Only a cache: making a catalogue takes a twentieth as long as a short game. */
const shortSchemas = new WeakMap<Cart, Map<string, Schema>>();

/** Watches the ticks of one game for its end, and gathers what came of it. */
export class Referee {
  ending: Exclude<Ending, "gave-up"> | null = null;
  private readonly values: Record<string, FieldValue> = {};
  private schema: Schema | undefined;
  /** The game's metrics, if the tick that ended it also began the next. */
  private lastRound: Metrics | null = null;
  /** The full name of the surface whose game it is, if it is one surface's. */
  readonly surface: string | undefined;
  private readonly hasMissions: boolean;

  /** Make it after tick 0, and show it that tick too. With a `surface`, or a scenario's, the game is that surface's. */
  constructor(
    private readonly session: Session,
    surface: string | undefined,
    private readonly beginning: Beginning = outset(session),
  ) {
    this.surface = surface
      ? (session.fullName("surface", surface) ?? surface)
      : (session.scenario?.surface ?? undefined);
    this.hasMissions = session.hasMissions;
  }

  /** A referee in the same state, to keep with a snapshot of the session. */
  copy(): Referee {
    const copy = new Referee(this.session, this.surface, this.beginning);
    copy.ending = this.ending;
    copy.schema = this.schema;
    copy.lastRound = this.lastRound;
    Object.assign(copy.values, this.values);
    return copy;
  }

  /** Call it straight after each tick, before the session changes again. */
  see(effects: TickEffects): void {
    if (effects.error) this.ending = "error";
    else if (effects.happenings.length === 0) return;
    else this.watch({ ...effects, commits: effects.commits.filter(({ isCheckpoint }) => !isCheckpoint) });
    if (this.session.isBackAtRoot) this.ending ??= "cancelled";
    if (this.ending !== null) this.lastRound = effects.lastRound;
  }

  /** A game that has not ended by now ran out of time. */
  result(game: number): Game {
    const { session, schema, beginning } = this;
    const values = { ...this.values };
    const metrics = session.metrics(beginning.closings, this.lastRound);
    for (const [name, value] of Object.entries(metrics)) values[`metrics.${name}`] = value;
    values.credits = session.deckState.credits - beginning.credits;
    values.ticks = session.ticks - beginning.tick;
    return {
      game,
      seed: session.setup.seed ?? 0,
      ending: this.ending ?? "timeout",
      values,
      ...(schema && { schema }),
      ...(session.mayHaveSeen.length > 0 && { mayHaveSeen: session.mayHaveSeen }),
      ...(session.error && { error: session.error }),
    };
  }

  private keep({ value }: Commit, prefix: string): void {
    for (const name in value) this.values[prefix + name] = value[name];
  }

  private finish(commit: Commit | undefined): void {
    this.ending = "finished";
    if (!commit) return;
    this.keep(commit, "fields.");
    this.schema = this.schemaOf(commit);
  }

  /** Under its short name. */
  private schemaOf(commit: Commit): Schema {
    const { cart } = this.session;
    const known = shortSchemas.get(cart) ?? shortSchemasOf(this.session.catalogue());
    shortSchemas.set(cart, known);
    return known.get(commit.schema) as Schema;
  }

  private watch(effects: TickEffects): void {
    if (this.surface !== undefined) this.watchSurface(effects);
    else if (this.hasMissions) this.watchMission(effects);
    else if (effects.commits.length > 0) this.watchOutcomes(effects);
  }

  private watchOutcomes(effects: TickEffects): void {
    const commit = finalOutcome(this.session.inspect(), effects);
    if (commit) this.finish(commit);
  }

  private watchSurface({ commits, happenings }: TickEffects): void {
    const end = happenings.find(({ kind, name }) => name === this.surface && (kind === "pop" || kind === "cancel"));
    if (end?.kind === "pop") this.finish(commits.find(({ surface }) => surface === this.surface));
    else if (end) this.ending = "cancelled";
  }

  private watchMission({ commits, happenings }: TickEffects): void {
    for (const commit of commits) this.keep(commit, `fields.${this.schemaOf(commit).name}.`);
    // A used cart's surface may run a mission of its own, which is no more than a part of the game.
    const ends = happenings.filter(({ kind, detail }) => kind === "mission" && detail !== "started");
    if (ends.length === 0) return;
    const { carts } = this.session.catalogue();
    const { prefix, key } = carts.find((cart) => cart.prefix === this.session.scenario?.prefix) ?? carts[0];
    const own = (name: string): string => ownName(name, prefixesOf({ carts }));
    const end = ends.find(({ name }) => name === (prefix ? `${prefix}/${own(name)}` : own(name)));
    if (!end) return;
    // The record, and not the running mission: its continuation may have started another.
    const { missions } = cartState(this.session.deckState, key);
    const record = missions.findLast(({ name, result }) => name === own(end.name) && result === end.detail);
    this.values.mission = end.detail;
    for (const { name, state } of record?.goals ?? []) this.values[`goals.${name}`] = state;
    this.ending = "finished";
  }
}
