import { setImmediate } from "node:timers/promises";
import type { Session } from "@amberdeck/emulator/session";
import { DeckKeeper } from "@amberdeck/emulator/shared-deck";
import type { DeckFile } from "./deck-file.ts";

/** Plays a session, and stores what it earns in a deck file. */
export class FileKeeper extends DeckKeeper {
  constructor(session: Session, file: DeckFile) {
    super(session, (change) => file.update(change));
  }

  /** Await this after each tick. The lock's library catches Ctrl+C, which it hears only if the event loop turns. */
  async settle(): Promise<void> {
    await this.stored;
    await setImmediate();
  }
}
