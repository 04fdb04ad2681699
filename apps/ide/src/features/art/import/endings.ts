/** The files that the art tools take: images, and Tiled's maps, tilesets and templates under any of their endings. */
export const ART_ENDINGS = [
  ".png",
  ".jpg",
  ".jpeg",
  ".aseprite",
  ".ase",
  ".tmj",
  ".tmx",
  ".tsj",
  ".tsx",
  ".tj",
  ".tx",
  ".json",
  ".xml",
];
