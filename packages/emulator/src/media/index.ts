export { concatenated } from "./bytes.ts";
export { compareFrames, type FrameDifference } from "./compare.ts";
export { GifRecorder } from "./gif.ts";
export { framePng, rgbaPng } from "./png.ts";
export { isFramePng, isOtherPicture, isRunGif, isRunWav } from "./recognise.ts";
export { WavRecorder } from "./wav.ts";
