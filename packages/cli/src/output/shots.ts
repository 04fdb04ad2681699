import { isOtherPicture } from "@amberdeck/emulator/media";
import type { FileKind } from "./guard.ts";

/** A golden may have been optimised, or damaged by a merge, so only its size shows that a picture is something else. */
export const SHOT_IMAGE: FileKind = { name: "a picture of the screen", recognises: (bytes) => !isOtherPicture(bytes) };
export const GOLDEN: FileKind = { ...SHOT_IMAGE, isGolden: true };
