export { blockText } from "./blocks.ts";
export { fillPage, type PageChoices, type SourceMarker, siteZip } from "./fill.ts";
export type { ReplayHook } from "./hook.ts";
export { escapeMarkup } from "./markup.ts";
export { cartOfPage, type PageCart } from "./open.ts";
export type { PageScenario, Provenance } from "./outline.ts";
export { filesForLink, filesForZip } from "./published.ts";
