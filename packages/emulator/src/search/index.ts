export { Chance } from "./chance.ts";
export { Forager } from "./forager.ts";
export { guideOf } from "./guide.ts";
export { goalsOf, keyHandlerReadsClock, namesOf, playerSpans, readsOf } from "./insides.ts";
export { everyMove, inputsIn, type Step, stepsAfter, ticksIn } from "./moves.ts";
export { costOfTick, type Guide, type Moment, makeMove, type Player } from "./player.ts";
export { type Rules, rulesOf } from "./rules.ts";
export { stateKey } from "./state-key.ts";
export { StateReader } from "./state-reader.ts";
