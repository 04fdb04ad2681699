import { LispError, Reader, SymbolTable } from "@amberdeck/cart-lisp/language";
import { namesOf } from "@amberdeck/emulator/search";
import { type Session, SetupError } from "@amberdeck/emulator/session";
import { didYouMeanName } from "@amberdeck/runtime/fault";
import { winOf } from "@amberdeck/runtime/state";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { type Figure, readFigure, STATISTICS } from "../playtest/index.ts";
import { WIN } from "./plan.ts";
import { findKey, reachables, type Target } from "./targets.ts";

/** Something that the user has asked a search to find. */
export type Find = { readonly target: Target } & (
  | { readonly kind: "win" }
  | { readonly kind: "lisp"; readonly code: string }
  /** With `inAnyOutcome`, an outcome on the way counts as well as the game's own. */
  | { readonly kind: "figure"; readonly figure: Figure; readonly inAnyOutcome: boolean }
);

/** For a find that is only known by its name among the `reachables`, as a surface is. */
const NO_FIGURE: Figure = { columns: [], word: "" };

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
  const target: Target = { kind: "find", key: findKey(text), name: text };
  const refuse = (why: string): SetupError => new SetupError(`cannot find ${text}: ${why}`);
  const { schemas, missions, carts, surfaces } = session.catalogue();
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
    if (text.startsWith("surface."))
      throw refuse(
        `no surface has that name; the surfaces are ${surfaces.map(({ name }) => name).join(", ") || "none"}`,
      );
    throw refuse(`${figure.problem}; Lisp goes in brackets, such as (>= score 100)`);
  }
  if (missions.length === 0 && meanings.length === 0 && text.startsWith("mission."))
    throw refuse("the cart has no mission");
  if (meanings.length === 0 && text.startsWith("goals."))
    throw refuse("no mission has a goal that can be in that state");
  if (meanings.length === 0 && STATISTICS.some((word) => word === figure.word))
    throw refuse("that is a figure of many games; for a number, write Lisp such as (>= score 100)");
  if (meanings.length > 1 && session.hasMissions && !session.setup.surface && !session.scenario?.surface)
    throw refuse(`several outcomes have it; write ${meanings.join(" or ")}`);
  return { kind: "figure", figure, inAnyOutcome: meanings.length < 2, target };
}
