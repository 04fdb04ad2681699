import { ON_MAC } from "../widgets/Shortcut.tsx";
import { isEnabled, perform } from "./commands.ts";
import { declared } from "./registry.ts";

const TEXT_FIELDS = ".monaco-editor, textarea, input:not([type=checkbox], [type=radio], [type=range])";

function matches(shortcut: string, event: KeyboardEvent): boolean {
  const parts = shortcut.toLowerCase().split("+");
  const [mod, other] = ON_MAC ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  // Shift and Option change what a key types, and some layouts have no Latin letters: then its position counts.
  const position = /^[a-z]$/i.test(event.key) ? undefined : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
  return (
    [event.key, position].some((key) => key?.toLowerCase() === parts.at(-1)) &&
    !other &&
    mod === parts.includes("mod") &&
    event.shiftKey === parts.includes("shift") &&
    event.altKey === parts.includes("alt")
  );
}

/** Shortcuts work wherever the focus is, ahead of the editor's own keys, but not under a dialog. */
export function listenForShortcuts(): void {
  const onKey = (event: KeyboardEvent): void => {
    const inText = event.target instanceof Element && event.target.closest(TEXT_FIELDS) !== null;
    const command = declared("commands").find(
      (other) =>
        [other.shortcut ?? [], other.otherShortcuts ?? []].flat().some((keys) => matches(keys, event)) &&
        !(inText && other.yieldsToText) &&
        isEnabled(other),
    );
    if (!command || document.querySelector(".dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    void perform(command);
  };
  window.addEventListener("keydown", onKey, { capture: true });
}
