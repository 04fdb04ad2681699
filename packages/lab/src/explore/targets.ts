import { LispError, Reader, SymbolTable } from "@amberdeck/cart-lisp/language";
import { goalsOf, namesOf } from "@amberdeck/emulator/search";
import { type RunError, type Session, SetupError } from "@amberdeck/emulator/session";
import type { Commit } from "@amberdeck/runtime";
import { didYouMeanName } from "@amberdeck/runtime/fault";
import { choicesOf, type FieldValue, winOf } from "@amberdeck/runtime/state";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { type Figure, readFigure, STATISTICS } from "../playtest/index.ts";
import { WIN } from "./plan.ts";

/** Something that a line of play can show. Two with the same `key` are the same. */
export type Target =
  | { readonly kind: "error"; readonly key: string; readonly error: RunError }
  | { readonly kind: "find"; readonly key: string; readonly name: string }
  /** `expect` is Lisp that should hold when it is reached. */
  | { readonly kind: "reached"; readonly key: string; readonly name: string; readonly expect?: string };

export type Find = { readonly target: Target } & (
  | { readonly kind: "win" }
  | { readonly kind: "lisp"; readonly code: string }
  /** With `inAnyOutcome`, an outcome on the way counts as well as the game's own. */
  | { readonly kind: "figure"; readonly figure: Figure; readonly inAnyOutcome: boolean }
);

/** For a find that is only known by its name among the `reachables`, as a surface is. */
const NO_FIGURE: Figure = { columns: [], word: "" };

/** A spent budget is noticed wherever the loop happens to be, so such errors are told apart by their outermost call. */
export function errorTarget(error: RunError): Target {
  const isRunaway = /budget exceeded|out of memory/.test(error.message);
  const outermost = error.trace.findLast(({ file }) => file !== undefined);
  const place = isRunaway ? [error.message, outermost?.file, outermost?.name] : [error.file, error.line, error.column];
  return { kind: "error", key: `error ${place.join(":")}`, error };
}

export function reachedTarget(name: string, expect?: string): Target {
  return { kind: "reached", key: `reached ${name}`, name, expect };
}

/** Lisp about a thing, in the cart that has it. `write` is given its name there. */
function inCartOf(fullName: string, write: (name: string) => string): string {
  const at = fullName.indexOf("/");
  return at < 0 ? write(fullName) : `(in-cart ${fullName.slice(0, at)} ${write(fullName.slice(at + 1))})`;
}

export function surfaceTarget(surface: string): Target {
  return reachedTarget(
    `surface.${surface}`,
    inCartOf(surface, (name) => `(is (current-surface) '${name})`),
  );
}

export function goalTarget(goal: string, state: string): Target {
  return reachedTarget(
    `goals.${goal}.${state}`,
    inCartOf(goal, (name) => `(is (goal-state '${name}) '${state})`),
  );
}

function wordsOf(value: FieldValue): string[] {
  return typeof value === "object" ? value.flatMap(wordsOf) : [String(value)];
}

/** One for each value of the outcome's fields that could be an enum's or a bool's. */
export function commitTargets({ schema, value }: Commit): Target[] {
  return Object.entries(value).flatMap(([field, held]) => {
    const test = (word: string, got: string): string => {
      if (typeof held === "boolean") return held ? got : `(not ${got})`;
      return typeof held === "object" ? `(member '${word} ${got})` : `(is ${got} '${word})`;
    };
    return (typeof held === "number" ? [] : wordsOf(held)).map((word) =>
      reachedTarget(
        `${schema}.${field}.${word}`,
        inCartOf(schema, (name) => test(word, `(get '${field} (last-outcome '${name}))`)),
      ),
    );
  });
}

/** The names of all that the cart declares could be reached. */
export function reachables(session: Session): string[] {
  const { schemas, surfaces, missions } = session.catalogue();
  const values = schemas.flatMap(({ name: schema, fields }) =>
    fields.flatMap(({ name, type }) => (choicesOf(type) ?? []).map((choice) => `${schema}.${name}.${choice}`)),
  );
  const goals = goalsOf(session).flatMap(({ name, isLatent }) =>
    [...(isLatent ? ["latent"] : []), "open", "done", "failed"].map((state) => `goals.${name}.${state}`),
  );
  const results = missions.length > 0 ? ["mission.success", "mission.failure"] : [];
  return [...new Set([...results, ...values, ...goals, ...surfaces.map(({ name }) => `surface.${name}`)])];
}

/** The names of the symbols in one form. Throws a `LispError` if the text is not one form. */
export function namesInLisp(code: string): ByteString[] {
  const symbols = new SymbolTable();
  const reader = new Reader(fromText(code), symbols, "");
  if (reader.next() && reader.next()) throw new LispError("write one form, such as (and A B)");
  return symbols.all.map(({ name }) => name);
}

/** Why some Lisp cannot be a find, if it cannot. An error in running it is no reason, since play may mend that. */
function lispProblem(session: Session, code: string): string | undefined {
  try {
    const known = namesOf(session);
    const stranger = namesInLisp(code).find((name) => !known.includes(name));
    // What a used cart knows is not looked into.
    if (stranger === undefined || /in-cart|\w\/\w/.test(code) || !session.peek(code, () => null).error)
      return undefined;
    return `the cart has nothing named ${toText(stranger)}${didYouMeanName(stranger, known)}`;
  } catch (error) {
    if (error instanceof LispError) return error.message;
    throw error;
  }
}

/** Throws a `SetupError` for a find that the cart could never give. */
export function readFind(session: Session, text: string): Find {
  const target: Target = { kind: "find", key: `find ${text}`, name: text };
  const refuse = (why: string): SetupError => new SetupError(`cannot find ${text}: ${why}`);
  const { schemas, missions, carts } = session.catalogue();
  if (text === WIN) {
    if (missions.length > 0 || schemas.some(winOf)) return { kind: "win", target };
    throw refuse("the cart has no mission, and no outcome with an enum or a bool");
  }
  if (text.trimStart().startsWith("(")) {
    const problem = lispProblem(session, text);
    if (problem) throw refuse(problem);
    return { kind: "lisp", code: text, target };
  }
  const figure = readFigure(text, schemas, carts);
  const meanings = reachables(session).filter(
    (name) => name === text || name.endsWith(`.${text}`) || name.endsWith(`/${text}`),
  );
  if ("problem" in figure) {
    if (meanings.includes(text)) return { kind: "figure", figure: NO_FIGURE, inAnyOutcome: false, target };
    throw refuse(`${figure.problem}; Lisp goes in brackets, such as (>= score 100)`);
  }
  if (meanings.length === 0 && text.startsWith("goals."))
    throw refuse("no mission has a goal that can be in that state");
  if (meanings.length === 0 && STATISTICS.some((word) => word === figure.word))
    throw refuse("that is a figure of many games; for a number, write Lisp such as (>= score 100)");
  if (meanings.length > 1 && session.hasMissions && !session.setup.surface && !session.scenario?.surface)
    throw refuse(`several outcomes have it; write ${meanings.join(" or ")}`);
  return { kind: "figure", figure, inAnyOutcome: meanings.length < 2, target };
}
