import { keyLegend } from "@amberdeck/runtime/browser";
import { type ReactNode, useSyncExternalStore } from "react";
import { pcKeys, useKeys } from "../../machine/input.ts";
import { PlaceLink } from "../../machine/PlaceLink.tsx";
import { useMachine } from "../../machine/store.ts";
import { Button } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";
import { useMissedPick } from "./pick-pixel.ts";

function onPointerLock(listener: () => void): () => void {
  document.addEventListener("pointerlockchange", listener);
  return () => document.removeEventListener("pointerlockchange", listener);
}

/** The hints of the display's bottom row, with the PC's keys in place of the deck's. */
function KeyHints(): ReactNode {
  const keys = useKeys();
  const hints = useMachine((machine) => machine.hints);
  const steers = useMachine((machine) => machine.steers);
  const isCaptured = useSyncExternalStore(onPointerLock, () => document.pointerLockElement !== null);
  const entries = keyLegend(hints, (key) => pcKeys(keys, key)[0], steers || isCaptured ? { isCaptured } : undefined);
  return (
    <ul className="key-legend" aria-label="Keys that do something now">
      {entries.map(({ keys: names, text }) => (
        <li key={text}>
          {names.map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}{" "}
          {text}
        </li>
      ))}
    </ul>
  );
}

/** The line under the display: what is wrong, or else how to play. */
export function Legend({ focused, picks }: { focused: boolean; picks: boolean }): ReactNode {
  const { error, refusal, busy, running, stop, armed, outline, hasNewStart } = useMachine();
  const pickAdvice = useMissedPick() ? "no call of the cart's drew that pixel" : "click a pixel to find its call";
  const problem = refusal ?? error;
  if (busy) {
    return (
      <div className="display-legend" role="status">
        {busy}…
      </div>
    );
  }
  if (problem) {
    const where = problem.cart ? `In the cart ${problem.cart}: ` : "";
    const message = where + (problem.isInOldCode ? `${problem.message}. ${problem.hint}` : problem.message);
    const oldCodePlays = !error && outline.surfaces.length > 0;
    return (
      <div className="display-legend" data-tone={error ? "bad" : "warn"} role="alert">
        {oldCodePlays && <strong>The old code is still playing</strong>}
        <PlaceLink place={problem} />
        <span className="truncate" title={message}>
          {message}
        </span>
        {problem.isInOldCode && <Button onClick={() => runCommand("deck.replay")}>Restart and replay</Button>}
        {oldCodePlays && <Button onClick={() => runCommand("deck.restart")}>Restart on the new</Button>}
        {stop?.reason === "error" && stop.tick > 0 && !problem.isInOldCode && (
          <Button onClick={() => runCommand("timeline.back")}>Go to just before</Button>
        )}
      </div>
    );
  }
  if (hasNewStart && !focused && !stop && !armed) {
    return (
      <div className="display-legend" data-tone="warn" role="status">
        <span>
          <code>cart-init</code> has changed. Press Restart to run it.
        </span>
      </div>
    );
  }
  const paused = `${stop ? "Stopped" : "Paused"}${picks ? `: ${pickAdvice}` : ""}`;
  const state = armed
    ? "Stopping at the next form"
    : !running
      ? paused
      : focused
        ? undefined
        : "Click the display to play";
  return (
    <div className="display-legend" data-focused={focused && running}>
      {state && <strong role="status">{state}</strong>}
      <KeyHints />
    </div>
  );
}
