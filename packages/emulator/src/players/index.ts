export { searcher } from "./searcher.ts";
