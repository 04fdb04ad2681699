export { filesOfPage } from "@amberdeck/emulator/cart";
export { blockText } from "./blocks.ts";
export { fillPage } from "./fill.ts";
export type { ReplayHook } from "./hook.ts";
export { escapeMarkup } from "./markup.ts";
export { cartOfPage } from "./open.ts";
