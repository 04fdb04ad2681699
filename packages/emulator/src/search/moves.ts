import type { SurfaceCommand } from "@amberdeck/runtime";
import { CART_KEYS, type CartKey, DOUBLE_TAP_TICKS, LONG_PRESS_TICKS } from "@amberdeck/runtime/input";
import { type Action, type Session, tap } from "../session/index.ts";
import { hashText, mix } from "./hashing.ts";
import { hasKeyHandler } from "./insides.ts";

/** A stretch of play: its first tick takes the actions, and the others take nothing. */
export interface Step {
  readonly actions: readonly Action[];
  readonly ticks: number;
}

/** One decision of a player, such as a tap, a long press, or holding two controls for a while. */
export type Move = readonly Step[];

/** A key of a mode or tactical surface, pressed in one way. */
export interface Press {
  readonly key: CartKey;
  readonly gesture: SurfaceCommand["gesture"];
  /** No enabled command has it, so only `on-key` can answer it. */
  readonly isUnlisted: boolean;
}

/** What can be done with a control in a tick. `press` lets go of it first if it is held, and then keeps it down. */
export type Grip = "free" | "hold" | "press" | "tap";

/** While time passes, a search looks at the game once in this many ticks. */
export const MOMENT_TICKS = 4;

export function wait(ticks: number): Step {
  return { actions: [], ticks };
}

/** The presses and movements in some steps. A tap counts once, as it is written once in a replay. */
export function inputsIn(steps: readonly Step[]): number {
  let count = 0;
  for (const { actions } of steps) {
    actions.forEach((action, i) => {
      const before = actions[i - 1];
      if (!(action.kind === "up" && before?.kind === "down" && before.key === action.key)) count++;
    });
  }
  return count;
}

export function ticksIn(steps: readonly Step[]): number {
  return steps.reduce((sum, { ticks }) => sum + ticks, 0);
}

/** What is left of some steps once `played` ticks of them have been, with each long wait broken into moments. */
export function stepsAfter(steps: readonly Step[], played: number): Step[] {
  const left: Step[] = [];
  let start = 0;
  for (const { actions, ticks } of steps) {
    const length = Math.max(MOMENT_TICKS, Math.ceil(ticks / 100));
    for (let at = Math.max(0, played - start); at < ticks; at += length)
      left.push({ actions: at === 0 ? actions : [], ticks: Math.min(length, ticks - at) });
    start += ticks;
  }
  return left;
}

/** Folds the inputs of some steps, which begin after `tick`, into a hash. It does not matter how waits are broken up. */
export function hashOfLine(hash: number, tick: number, steps: readonly Step[]): number {
  let [line, at] = [hash, tick];
  for (const { actions, ticks } of steps) {
    for (const action of actions) {
      const what = action.kind === "point" ? mix(action.dx, action.dy) : "key" in action ? hashText(action.key) : 0;
      line = mix(mix(mix(line, at), what), action.kind.length);
    }
    at += ticks;
  }
  return line;
}

function withUnlisted(session: Session, listed: Press[]): Press[] {
  if (!hasKeyHandler(session)) return listed;
  const others = CART_KEYS.filter((key) => !listed.some((press) => press.key === key && press.gesture === "tap"));
  return [...listed, ...others.map((key): Press => ({ key, gesture: "tap", isUnlisted: true }))];
}

/** The presses that the bottom row offers, and every other key if the surface has an `on-key`. It runs no cart code. */
export function offeredPresses(session: Session): Press[] {
  const listed = session.deck.screen.shownHints.map(
    ({ keys, gesture = "tap" }): Press => ({ key: keys[0] as CartKey, gesture, isUnlisted: false }),
  );
  return withUnlisted(session, listed);
}

/** Every press that could do anything, since a command may have been enabled after the bottom row was drawn. */
export function possiblePresses(session: Session): Press[] {
  if (session.isBackAtRoot) return offeredPresses(session);
  const { commands } = session.deck.router.top.def;
  const distinct = new Map(commands.map(({ key, gesture }) => [key + gesture, { key, gesture, isUnlisted: false }]));
  return withUnlisted(session, [...distinct.values()]);
}

/** The steps that make a press, up to the tick in which the surface acts on it. */
export function pressMove(session: Session, { key, gesture }: Pick<Press, "key" | "gesture">): Move {
  const letGo: Action[] = heldKeys(session).map((held) => ({ kind: "up", key: held }));
  if (gesture === "double-tap") return [{ actions: [...letGo, ...tap(key), ...tap(key)], ticks: 1 }];
  if (gesture === "long-press") {
    return [
      { actions: [...letGo, { kind: "down", key }], ticks: LONG_PRESS_TICKS },
      { actions: [{ kind: "up", key }], ticks: 1 },
    ];
  }
  return [{ actions: [...letGo, ...tap(key)], ticks: 1 + delayOf(session, { key, gesture }) }];
}

/** The ticks from the start of a press until the surface can act on it. */
function delayOf({ deck }: Session, { key, gesture }: Pick<Press, "key" | "gesture">): number {
  if (gesture !== "tap") return gesture === "long-press" ? LONG_PRESS_TICKS : 0;
  const mayDouble = deck.router.top.def.commands.some((each) => each.key === key && each.gesture === "double-tap");
  return mayDouble ? DOUBLE_TAP_TICKS : 0;
}

/** The presses that take several ticks. A player may begin one early, and press other keys until it lands. */
export function slowPresses(session: Session): Press[] {
  return possiblePresses(session).filter((press) => delayOf(session, press) > 0);
}

/** Makes a slow press land in the next tick, as if it had been begun in time. No replay can follow this. */
export function backdate(session: Session, press: Press): void {
  const { deck } = session;
  const edge = { key: press.key, tick: deck.clock + 1 - delayOf(session, press) };
  deck.touch();
  deck.input.enqueue({ ...edge, down: true });
  if (press.gesture === "tap") deck.input.enqueue({ ...edge, down: false });
}

export function heldKeys(session: Session): CartKey[] {
  return session.deck.run.keysDown === 0 ? [] : CART_KEYS.filter((key) => session.isKeyDown(key));
}

/** One key for each different set of the top surface's controls that a key can work. */
export function controlKeys(session: Session): CartKey[] {
  const { controls } = session.deck.router.top.def;
  const byControls = new Map<string, CartKey>();
  for (const key of controls.flatMap(({ keys }) => keys)) {
    const worked = controls.map(({ keys }) => Number(keys.includes(key))).join("");
    if (!byControls.has(worked)) byControls.set(worked, key);
  }
  return [...byControls.values()];
}

/** The actions that put each of `keys` into its grip, and let go of any other key. */
export function gripActions(session: Session, keys: readonly CartKey[], grips: readonly Grip[]): Action[] {
  const actions: Action[] = [];
  for (const key of heldKeys(session)) if (grips[keys.indexOf(key)] !== "hold") actions.push({ kind: "up", key });
  keys.forEach((key, i) => {
    if (grips[i] === "tap") actions.push(...tap(key));
    else if (grips[i] === "press" || (grips[i] === "hold" && !session.isKeyDown(key)))
      actions.push({ kind: "down", key });
  });
  return actions;
}

function* everyGrip(choices: readonly (readonly Grip[])[]): Generator<Grip[]> {
  if (choices.length === 0) yield [];
  else for (const rest of everyGrip(choices.slice(1))) for (const grip of choices[0]) yield [grip, ...rest];
}

/**
 * Every move that the cart could tell from another, but for the trackpoint, starting with doing nothing. An experience
 * has three or four for each control, multiplied together. Restore the session before you take the next one.
 */
export function* everyMove(session: Session): Generator<Move> {
  if (session.top.kind !== "experience") {
    // When a held key next repeats is in no state's key, and a tap does the same.
    const repeating = session.deck.router.top.def.commands.flatMap(({ key, repeats }) => (repeats ? key : []));
    const held = heldKeys(session).filter((key) => repeating.includes(key));
    yield [{ actions: held.map((key) => ({ kind: "up", key })), ticks: 1 }];
    for (const press of possiblePresses(session)) yield pressMove(session, press);
    return;
  }
  const keys = controlKeys(session);
  const choices = keys.map((key): Grip[] =>
    session.isKeyDown(key) ? ["hold", "free", "press", "tap"] : ["free", "hold", "tap"],
  );
  for (const grips of everyGrip(choices)) yield [{ actions: gripActions(session, keys, grips), ticks: 1 }];
}

/** The ticks to wait before the top surface takes input, which are those of its transition. */
export function ticksUntilReady({ deck }: Session): number {
  return Math.max(0, deck.router.readyAt - deck.clock - 1);
}
