import type { ReactNode } from "react";
import { type EditorPlace, openPlace } from "../editor/index.ts";

/** Opens a place in the editor. Code typed into the REPL has no file to open. */
export function PlaceLink({ place }: { place: Partial<EditorPlace> }): ReactNode {
  const { file, line, column } = place;
  if (file === undefined || file.startsWith("<")) return null;
  return (
    <button type="button" className="link mono" onClick={() => openPlace({ file, line, column })}>
      {[file, line, column].filter((part) => part !== undefined).join(":")}
    </button>
  );
}
