export { packZip, unpackZip } from "./archive.ts";
export {
  bareCart,
  type Cart,
  CartError,
  type CartFiles,
  cartsOf,
  type FilePlace,
  placeText,
  startOf,
  unlessFaulty,
} from "./cart.ts";
export { decodeMap, decodeRgba, decodeSprite, decodeSpriteSource } from "./decode.ts";
export { CartFolder, findPath } from "./folder.ts";
export { checkEachCart, checkSourceSize, FileTally, ONE_CART, ONE_IMPORT } from "./limits.ts";
export { LONGEST_MANIFEST_NAME, type Manifest, type MapOptions, manifestOf, type SpriteOptions } from "./manifest.ts";
export { ART_EXTENSIONS, TILED_EXTENSIONS } from "./map-files.ts";
export { type BlockName, blockBytes, blockId, filesOfPage, PAGE_VERSION, SITE_PAGE, unwrapPage } from "./page.ts";
export {
  extensionOf,
  fileNameFor,
  filesWithin,
  folderOf,
  foldPath,
  followPath,
  isOutside,
  isStrayPath,
  joinPath,
  MANIFEST,
  pathFrom,
  pathWithin,
  resolvePath,
  stemOf,
} from "./paths.ts";
export { readCart, usedPaths } from "./read.ts";
export { isSameBytes } from "./same-bytes.ts";
export { fileText, parseJson, sourceBytes } from "./text.ts";
export { isExport, unpackArchive } from "./together/archives.ts";
export { type CartFinder, completeFiles } from "./together/complete.ts";
export { addCart, gatherCarts, gatherLeniently, seenFrom, updateCart } from "./together/gather.ts";
export { isArchive, mainRootOf, mainRootsOf } from "./together/locate.ts";
export { type CartPart, partAt, partsLoadedInto, partsOf, usesOf } from "./together/parts.ts";
export { splitCarts, unwrapFiles } from "./unwrap.ts";
