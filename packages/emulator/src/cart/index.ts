export { packZip, unpackZip } from "./archive.ts";
export {
  bareCart,
  type Cart,
  CartError,
  type CartFiles,
  cartsOf,
  decoding,
  type FilePlace,
  placeText,
  startOf,
} from "./cart.ts";
export { CartFolder, findPath } from "./folder.ts";
export { checkEachCart, checkSourceSize, FileTally, ONE_CART, ONE_IMPORT } from "./limits.ts";
export type { Manifest, SpriteOptions } from "./manifest.ts";
export { extensionOf, folderOf, isStrayPath, MANIFEST, resolvePath, stemOf } from "./paths.ts";
export { decodeMap, decodeRgba, decodeSprite, manifestOf, readCart, usedPaths } from "./read.ts";
export { fileText, parseJson, sourceBytes } from "./text.ts";
export { splitCarts, unwrapFiles } from "./unwrap.ts";
