export { installArt } from "./art/files.ts";
export type { CartContext } from "./context.ts";
export { DataCopier, plainNumber } from "./data.ts";
export {
  type ClauseDef,
  type DefForm,
  isAllowed,
  type Part,
  PLACES,
  partUsage,
  usage,
  type Verb,
  type Where,
} from "./declare/index.ts";
export { outOfRange } from "./designer.ts";
export { linkMaps } from "./maps/linking.ts";
export { LARGEST_SEED, MOST_SEEDS } from "./scenario.ts";
export { makeContext, VERBS, type VerbEntry } from "./table.ts";
