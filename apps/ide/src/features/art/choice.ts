import { create } from "zustand";
import { showPanel } from "../../workbench/index.ts";

/** What the Art panel has on show. It goes by name, so that it follows edits of the text. */
export const useArtChoice = create<{ kind?: string; name?: string }>(() => ({}));

export function openArt({ kind, name }: { kind: string; name: string }): void {
  useArtChoice.setState({ kind, name });
  showPanel("art");
}
