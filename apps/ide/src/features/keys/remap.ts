import { type Bindable, canBind, DEFAULT_BINDINGS, rebind } from "@amberdeck/runtime/browser";
import { create } from "zustand";
import { changeBindings } from "../../machine/input.ts";
import { toast } from "../../widgets/index.ts";

interface Remap {
  readonly remapping: boolean;
  /** The control that the next PC key will work. */
  readonly waiting?: Bindable;
}

export const useRemap = create<Remap>(() => ({ remapping: false }));

/** Takes a key press as the waiting control's new binding, or Esc as the end of the wait. Gives whether it did. */
export function takeBinding(code: string): boolean {
  const { waiting } = useRemap.getState();
  if (!waiting || !canBind(code)) return false;
  useRemap.setState({ waiting: undefined });
  if (code !== "Escape") changeBindings((bindings) => rebind(bindings, waiting, code));
  return true;
}

export function resetBindings(): void {
  changeBindings((before) => {
    toast("The default keys are back.", { action: { label: "Undo", run: () => changeBindings(() => before) } });
    return DEFAULT_BINDINGS;
  });
}
