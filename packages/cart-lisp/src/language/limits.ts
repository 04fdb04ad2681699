export interface Limits {
  /** For each budget: a tick, a load, their macro expansion, a bot's turn. `Infinity` is no limit. */
  readonly steps: number;
  /** Live data, in model bytes. */
  readonly memory: number;
  /** Nested calls. */
  readonly depth: number;
}

export const DEFAULT_LIMITS: Limits = Object.freeze({ steps: 50_000_000, memory: 64 * 1024 * 1024, depth: 2000 });

/** Lists within lists, in source and in a macro's expansion. */
export const MAX_NESTING = 200;
export const MAX_SOURCE_BYTES = 4 * 1024 * 1024;
/**
 * Each takes 200 bytes of the host's memory, for its places. Ordinary code has 700,000 in 4 MB, but a run of quotes has
 * two in each byte.
 */
export const MAX_SOURCE_ITEMS = 1_200_000;
export const MAX_SYMBOL_BYTES = 63;
export const MAX_CONTAINER_LENGTH = 1 << 24;
export const MAX_CAUGHT_MESSAGE_BYTES = 255;
/** Verbs and macro expansions that call back into the machine, one inside another. Each uses the host's own stack. */
export const MAX_REENTRIES = 64;
