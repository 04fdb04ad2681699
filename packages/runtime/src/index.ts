export type { SurfaceKind } from "./display/index.ts";
export { GESTURES } from "./input/gestures.ts";
export type { Control } from "./input/input.ts";
export { TICKS_A_SECOND } from "./pace/index.ts";
export type { Activity, CartTier, CartValue } from "./run/cart-tier.ts";
export { Chassis } from "./run/chassis.ts";
export { Deck } from "./run/deck.ts";
export type { DefinitionKind, ScenarioDef, SearchDef, TunableDef } from "./run/definitions.ts";
export type { Commit, DeckEffects, Happening, Metrics, Payment, Visit } from "./run/effects.ts";
export { keyHandler, legalKeys } from "./run/foreground.ts";
export type { GoalDef } from "./run/goals.ts";
export type { PhaseDef } from "./run/missions.ts";
export { type CartSurface, MountedCart } from "./run/mounted-cart.ts";
export { commitCheckpoint } from "./run/router/commit.ts";
export type { OpenSurface } from "./run/router/open-surface.ts";
export { pushOf } from "./run/router/router.ts";
export {
  type Outcome,
  type OutcomeDef,
  SURFACE_KINDS,
  type SurfaceCommand,
  type SurfaceDef,
} from "./run/router/surface.ts";
export { Run } from "./run/run.ts";
export type { Timer } from "./run/scheduler.ts";
