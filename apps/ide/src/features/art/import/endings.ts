import { ART_EXTENSIONS } from "@amberdeck/emulator/cart";

/** The files that the art tools take. */
export const ART_ENDINGS = ART_EXTENSIONS.map((extension) => `.${extension}`);
