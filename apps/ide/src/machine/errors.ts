import type { RunError } from "@amberdeck/emulator/session";
import { type Marker, setMarkers } from "../editor/index.ts";
import { useMachine } from "./store.ts";

function markerOf({ file, line, column, endLine, endColumn, message, hint }: RunError): Marker {
  // A long form is marked at its head, so that the mark does not bury it.
  const end = endLine === line && endColumn > column ? { endLine, endColumn } : {};
  return { file, line, column, ...end, severity: "error", message: hint ? `${message}\n${hint}` : message };
}

/** Shows the deck's errors in the editor. */
export function followErrors(): void {
  useMachine.subscribe(({ error, refusal }, before) => {
    if (error === before.error && refusal === before.refusal) return;
    const shown = refusal ?? error;
    setMarkers("deck", shown && !shown.file.startsWith("<") ? [markerOf(shown)] : []);
  });
}
