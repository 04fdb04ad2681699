export { blockText } from "./blocks.ts";
export { fillPage } from "./fill.ts";
export type { ReplayHook } from "./hook.ts";
export { escapeMarkup } from "./markup.ts";
export { cartOfPage, filesOfPage } from "./open.ts";
