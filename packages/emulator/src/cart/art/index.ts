export { namesInAseprite } from "./aseprite-file.ts";
