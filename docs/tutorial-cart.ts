import { blocks } from "./blocks.ts";

const [first, outcome, surface, bot] = blocks("tutorial.md", "lisp");
const withOutcome = `${first}\n${outcome}`;
const withKey = withOutcome.replace(/^\(defsurface.*?\n\n/ms, `${surface}\n`);

export const TUTORIAL_CART = `${withKey}\n${bot}`;

/** The reader's source after each step of the tutorial that changes it. */
export const TUTORIAL_STAGES = [first, withOutcome, withKey, TUTORIAL_CART];
