import type { Playing } from "@amberdeck/emulator/suite";

/** What `window.amberdeck` has in an exported page, besides the methods that it has in the IDE too. */
export interface ReplayHook {
  /** Plays a replay from the start, on a deck of its own, and pauses at its end. `file` is its name in failures. */
  play(file: string, bytes: Uint8Array): Promise<Omit<Playing, "session">>;
}
