// A chunk of its own, which the first frame does not wait for.
export { framePng, GifRecorder, WavRecorder } from "@amberdeck/emulator/media";
export { zipSync } from "fflate";
