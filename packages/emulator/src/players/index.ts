export { searcher } from "./searcher.ts";
export { sureLine } from "./sure-line.ts";
