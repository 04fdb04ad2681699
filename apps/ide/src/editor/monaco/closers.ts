import type { editor } from "monaco-editor/editor";
import { hasOpenList } from "../open-list.ts";

/**
 * A typed `)` steps over the one at the cursor, unless the file lacks one. Monaco by itself does that only on the line
 * where the list opened, so typing out a whole function would leave it with too many.
 */
export function stepOverClosers(view: editor.IStandaloneCodeEditor): void {
  view.onKeyDown(({ browserEvent }) => {
    if (browserEvent.key === ")")
      view.updateOptions({ autoClosingOvertype: hasOpenList(view.getValue()) ? "auto" : "always" });
  });
}
