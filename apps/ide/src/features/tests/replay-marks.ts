import { CartError, extensionOf } from "@amberdeck/emulator/cart";
import { readReplay } from "@amberdeck/emulator/replay";
import { type Marker, setMarkers, useEditor } from "../../editor/index.ts";
import { onProjectChange, useProject } from "../../project/index.ts";

const QUIET_MS = 300;
/** A longer replay is a recording, and reading it here would hold up the page. */
const MOST_BYTES = 100_000;

function mistakesOnShow(): Marker[] {
  const { file = "" } = useEditor.getState();
  const bytes = useProject.getState().project?.files.get(file);
  if (!bytes || extensionOf(file) !== "replay" || bytes.length > MOST_BYTES) return [];
  try {
    readReplay(file, bytes);
    return [];
  } catch (error) {
    if (!(error instanceof CartError)) throw error;
    return [{ file, line: error.line, column: error.column, severity: "error", message: error.message }];
  }
}

/** Marks the first thing that cannot be read in the replay that is being edited. */
export function markReplays(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const markSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => setMarkers("replay", mistakesOnShow()), QUIET_MS);
  };
  onProjectChange(markSoon);
  useEditor.subscribe(({ file }, before) => file !== before.file && markSoon());
  markSoon();
}
