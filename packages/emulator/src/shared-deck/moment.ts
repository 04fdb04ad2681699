import type { Snapshot } from "@amberdeck/runtime/snapshot";
import type { Session } from "../session/index.ts";
import type { Rewind } from "./redo.ts";

/** A state of a session to go back to. It lasts until its maker, and each who has called `hold`, has released it. */
export class SessionMoment {
  private readonly snapshot: Snapshot;
  private holders = 1;

  constructor(private readonly session: Session) {
    this.snapshot = session.snapshot();
  }

  readonly rewind: Rewind = (work) =>
    this.session.tentatively(() => {
      this.snapshot.restore();
      return work();
    });

  hold(): void {
    this.holders++;
  }

  release(): void {
    if (--this.holders === 0) this.snapshot.release();
  }
}
