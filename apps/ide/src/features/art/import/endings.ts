/** The files that the art tools take: images, and Tiled's maps and tilesets under any of their endings. */
export const ART_ENDINGS = [".png", ".aseprite", ".ase", ".tmj", ".tmx", ".tsj", ".tsx", ".json", ".xml"];
