import { type Bindable, canBind, rebind } from "@amberdeck/runtime/browser";
import { create } from "zustand";
import { setBindings, useKeys } from "../../machine/input.ts";

interface Remap {
  readonly remapping: boolean;
  /** The control that the next PC key will work. */
  readonly waiting?: Bindable;
}

export const useRemap = create<Remap>(() => ({ remapping: false }));

/** Takes a key press as the waiting control's new binding. Gives whether it did. */
export function takeBinding(code: string): boolean {
  const { waiting } = useRemap.getState();
  if (!waiting || !canBind(code)) return false;
  useRemap.setState({ waiting: undefined });
  setBindings(rebind(useKeys.getState().bindings, waiting, code));
  return true;
}
