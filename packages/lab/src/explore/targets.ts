import { goalsOf } from "@amberdeck/emulator/search";
import type { RunError, Session } from "@amberdeck/emulator/session";
import type { Commit } from "@amberdeck/runtime";
import { choicesOf, type FieldValue } from "@amberdeck/runtime/state";

/** Something that a line of play can show. Two with the same `key` are the same. */
export type Target =
  | { readonly kind: "error"; readonly key: string; readonly error: RunError }
  | { readonly kind: "find"; readonly key: string; readonly name: string }
  /** `expect` is Lisp that should hold when it is reached. */
  | { readonly kind: "reached"; readonly key: string; readonly name: string; readonly expect?: string };

export const findKey = (find: string): string => `find ${find}`;
export const reachedKey = (name: string): string => `reached ${name}`;

/** A spent budget is noticed wherever the loop happens to be, so such errors are told apart by their outermost call. */
export function errorTarget(error: RunError): Target {
  const isRunaway = /budget exceeded|out of memory/.test(error.message);
  const outermost = error.trace.findLast(({ file }) => file !== undefined);
  const place = isRunaway ? [error.message, outermost?.file, outermost?.name] : [error.file, error.line, error.column];
  return { kind: "error", key: `error ${place.join(":")}`, error };
}

export function reachedTarget(name: string, expect?: string): Target {
  return { kind: "reached", key: reachedKey(name), name, expect };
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
