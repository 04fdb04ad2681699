export { Speaker } from "./audio.ts";
export {
  type Bindable,
  type Bindings,
  canBind,
  DEFAULT_BINDINGS,
  loadBindings,
  rebind,
  saveBindings,
} from "./bindings.ts";
export { Controls } from "./controls.ts";
export { type DeckCause, DeckStore, type EarlierDeck } from "./deck-store.ts";
export { download, pickFiles } from "./files.ts";
export { GAMEPAD_BUTTONS, pollGamepads } from "./gamepad.ts";
export { type DeckHook, deckHook, pageOptions } from "./hook.ts";
export { type KeyboardLayout, keyboardLayout, keyName } from "./key-names.ts";
export { attachKeyboard } from "./keyboard.ts";
export { hintText, keyLegend } from "./legend.ts";
export { FrameLoop } from "./loop.ts";
export { attachKeyButton, attachMouse, attachNub } from "./pointer.ts";
export { Presenter } from "./presenter.ts";
export { storageError } from "./storage-error.ts";
