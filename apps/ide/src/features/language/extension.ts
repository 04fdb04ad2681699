import type { EditorContext } from "../../editor/index.ts";
import { addActions } from "./actions.ts";
import { Bridge } from "./bridge.ts";
import { showDiagnostics } from "./diagnostics.ts";
import { provideHelp, provideNavigation, provideRewriting } from "./providers.ts";

/** Nothing here waits: the worker starts at the first question. */
export function extend(context: EditorContext): void {
  const bridge = new Bridge(context);
  provideHelp(bridge);
  provideNavigation(bridge);
  provideRewriting(bridge);
  showDiagnostics(bridge);
  addActions(bridge);
}
