import type { Cart } from "@amberdeck/emulator/cart";
import { flatGlobals } from "@amberdeck/emulator/debugger";
import { replaySteps } from "@amberdeck/emulator/replay";
import type { Action, Session } from "@amberdeck/emulator/session";
import { effectMarks } from "@amberdeck/emulator/timeline";
import { startReplay } from "./recordings.ts";
import { ownName, prefixesOf } from "./short-names.ts";
import type { TickSpan } from "./source.ts";

const MOST_TURNS = 1000;
const MOST_CHANGES = 60;
const MOST_EVENTS = 12;
/** The presses of one tick whose labels are looked up. Each costs a tick. */
const MOST_LABELLED = 24;

/** A value of the cart's, as text. One that was not there, before or after, is `nil`. */
interface ValueChange {
  readonly name: string;
  readonly from: string;
  readonly to: string;
}

/** A tick in which the player pressed a key or moved a slider, and all that followed until the next such tick. */
export interface Turn {
  readonly tick: number;
  readonly keys: readonly string[];
  /** What the cart called those keys as they were pressed, such as `AIM ×2, GO IN`. */
  readonly move: string;
  /** The likeliest to matter come first: what the outcome reports, then plain numbers, and the parts of tables last. */
  readonly changes: readonly ValueChange[];
  readonly events: readonly string[];
}

export interface TurnList {
  readonly turns: readonly Turn[];
  /** The game has more turns than are listed. */
  readonly isCut: boolean;
}

const isMove = ({ kind }: Action): boolean => kind === "down" || kind === "set";

function labelOf(session: Session, key: string): string {
  const hints = session.hints().filter(({ keys }) => keys.includes(key));
  return (hints.find(({ gesture = "tap" }) => gesture === "tap") ?? hints.at(0))?.label || key;
}

/** An earlier press of the same tick may change what a key does, so each is looked up after those before it. */
function moveText(session: Session, actions: readonly Action[]): string {
  const runs: { label: string; count: number }[] = [];
  let pressed = 0;
  for (const [i, action] of actions.entries()) {
    if (action.kind === "set") runs.push({ label: `set ${action.name}`, count: 1 });
    if (action.kind !== "down") continue;
    const label = session.tentatively(() => {
      if (pressed > 0 && pressed < MOST_LABELLED) session.tick(actions.slice(0, i));
      return pressed++ < MOST_LABELLED ? labelOf(session, action.key) : action.key;
    });
    const last = runs.at(-1);
    if (last?.label === label) last.count++;
    else runs.push({ label, count: 1 });
  }
  return runs.map(({ label, count }) => (count > 1 ? `${label} ×${count}` : label)).join(", ");
}

/** Compares the state of a session with what it was at the last look. */
class ChangeWatcher {
  private values: ReadonlyMap<string, string>;
  private readonly prefixes: readonly string[];
  private readonly reported: ReadonlySet<string>;

  constructor(private readonly session: Session) {
    const catalogue = session.catalogue();
    this.prefixes = prefixesOf(catalogue);
    this.reported = new Set(catalogue.schemas.flatMap(({ fields }) => fields.map(({ name }) => name)));
    this.values = this.read();
  }

  changes(): ValueChange[] {
    const [before, now] = [this.values, this.read()];
    this.values = now;
    const changed = [...new Set([...now.keys(), ...before.keys()])]
      .map((name) => ({ name, from: before.get(name) ?? "nil", to: now.get(name) ?? "nil" }))
      // A figure that is first reported as 0 has not changed anything.
      .filter(({ name, from, to }) => from !== to && !(to === "0" && !before.has(name)));
    const own = changed.map(({ name }) => ownName(name, this.prefixes));
    const named = changed.map((change, i) =>
      own.indexOf(own[i]) === own.lastIndexOf(own[i]) ? { ...change, name: own[i] } : change,
    );
    return named.sort((a, b) => this.rankOf(a) - this.rankOf(b)).slice(0, MOST_CHANGES);
  }

  private rankOf({ name, from, to }: ValueChange): number {
    if (this.reported.has(name)) return 0;
    const isNumber = Number.isFinite(Number(from)) && Number.isFinite(Number(to));
    return (name.includes(".") ? 2 : 1) + (isNumber ? 0 : 2);
  }

  private read(): Map<string, string> {
    const { session } = this;
    const { credits, reputation } = session.deckState;
    const figures = { "deck.credits": credits, "deck.reputation": reputation };
    const metrics = Object.entries(session.metrics()).map(([name, value]) => {
      return [`metrics.${ownName(name, this.prefixes)}`, value] as const;
    });
    const others = [...Object.entries(figures), ...metrics].map(([name, value]) => [name, `${value}`] as const);
    return new Map([...flatGlobals(session), ...others]);
  }
}

/** The turns of one game of a replay. */
export function turnsOf(cart: Cart, text: string, { start, end }: TickSpan): TurnList {
  const { session, replay } = startReplay(cart, text);
  const turns: (Turn & { changes: ValueChange[]; events: string[] })[] = [];
  let watcher: ChangeWatcher | undefined;
  let isCut = false;
  for (const step of replaySteps(session, replay)) {
    if (step.kind !== "tick") continue;
    if (session.ticks >= end) break;
    const { actions } = step;
    if (session.ticks >= start && actions.some(isMove)) {
      isCut = turns.length === MOST_TURNS;
      if (isCut) break;
      watcher ??= new ChangeWatcher(session);
      turns.at(-1)?.changes.push(...watcher.changes());
      const keys = actions.flatMap((action) => (action.kind === "down" ? action.key : []));
      turns.push({ tick: session.ticks + 1, keys, move: moveText(session, actions), changes: [], events: [] });
    }
    const happened = effectMarks(session.tick(actions)).map((mark) => mark.text.replace(/^event /, ""));
    const events = turns.at(-1)?.events;
    events?.push(...happened.slice(0, MOST_EVENTS - events.length));
  }
  if (watcher) turns.at(-1)?.changes.push(...watcher.changes());
  return { turns, isCut };
}

/** The turn that a tick belongs to. */
export function turnAt(turns: readonly Turn[], tick: number): Turn | undefined {
  return turns.findLast((turn) => turn.tick <= tick);
}
