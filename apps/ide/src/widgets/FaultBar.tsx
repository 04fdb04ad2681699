import type { ReactNode } from "react";

/** Says what is wrong with the thing that a panel edits, if anything is, and leads to its source. */
export function FaultBar({ message, showSource }: { message: string | undefined; showSource(): void }): ReactNode {
  if (message === undefined) return null;
  return (
    <p className="fault-bar" role="alert">
      {message}{" "}
      <button type="button" className="link" onClick={showSource}>
        Show the source
      </button>
    </p>
  );
}
