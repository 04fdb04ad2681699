import type { ReactNode } from "react";

export const ON_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** Shows a shortcut such as "Mod+K" with this computer's name for Mod. */
export function Shortcut({ keys }: { keys: string }): ReactNode {
  return <kbd className="shortcut">{keys.replaceAll("Mod", ON_MAC ? "⌘" : "Ctrl")}</kbd>;
}
