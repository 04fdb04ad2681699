export { escapeMarkup, fillPage } from "./fill.ts";
export { cartOfPage, filesOfPage } from "./open.ts";
