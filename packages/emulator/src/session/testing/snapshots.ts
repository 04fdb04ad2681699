import type { Snapshot } from "@amberdeck/runtime/snapshot";
import type { Session } from "../session.ts";

/** The snapshots that are taken of a session from now on, for as long as they are not released. */
export function heldSnapshots(session: Session): ReadonlySet<Snapshot> {
  const held = new Set<Snapshot>();
  const take = session.snapshot.bind(session);
  session.snapshot = () => {
    const snapshot = take();
    held.add(snapshot);
    const release = (): void => {
      held.delete(snapshot);
      snapshot.release();
    };
    return { ...snapshot, release };
  };
  return held;
}
