import { create } from "zustand";
import { rootsOf } from "../../project/cart-roots.ts";
import { onProjectChange } from "../../project/index.ts";
import { showPanel } from "../../workbench/index.ts";

interface ArtChoice {
  /** The folder of the cart whose art is listed. */
  readonly root: string;
  readonly kind?: string;
  readonly name?: string;
  readonly frame: number;
}

const FIRST: ArtChoice = { root: "", frame: 0 };

/** What the Art panel has on show. It goes by name, so that it follows edits of the text. */
export const useArtChoice = create(() => FIRST);

onProjectChange(({ id, files }, before) => {
  if (id !== before?.id || !rootsOf(files).includes(useArtChoice.getState().root)) useArtChoice.setState(FIRST, true);
});

/** Shows some art of the cart in `root`, or else of the cart whose art is listed. */
export function openArt({ kind, name }: { kind: string; name: string }, root = useArtChoice.getState().root): void {
  useArtChoice.setState({ root, kind, name, frame: 0 });
  showPanel("art");
}

/** Gives the function that shows again what is on show now. */
export function wayBack(): () => void {
  const choice = useArtChoice.getState();
  return () => {
    useArtChoice.setState(choice, true);
    showPanel("art");
  };
}
