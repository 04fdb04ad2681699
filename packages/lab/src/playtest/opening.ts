import type { Session } from "@amberdeck/emulator/session";

/** A second, for a fade or a deal to end. */
const SETTLING_TICKS = 20;

function paintedFrame(session: Session): Uint8Array {
  return session.tentatively(() => {
    session.setPainting(true);
    // An edit that does nothing has the surface drawn anew.
    session.evaluate("nil");
    return session.display.frame.packed();
  });
}

/** The packed frame of the surface that has just come on top, as a player sees it before any move. It changes nothing. */
export function openingFrame(session: Session): Uint8Array {
  const { name } = session.top;
  const settled = session.tentatively(() => {
    for (let i = 0; i < SETTLING_TICKS; i++) session.tick([{ kind: "bot", name: null }]);
    return session.top.name === name && !session.error ? paintedFrame(session) : undefined;
  });
  return settled ?? paintedFrame(session);
}
