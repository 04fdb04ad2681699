/** Tiled's maps, tilesets and templates, under any of their extensions. */
export const TILED_EXTENSIONS = ["tmj", "tmx", "tsj", "tsx", "tj", "tx", "json", "xml"];

/** The images that those may use. */
export const MAP_IMAGE_EXTENSIONS = ["png", "jpg", "jpeg", "gif", "bmp", "aseprite", "ase"];

/** Every file that can go into a map. A sprite's file is one of these too. */
export const ART_EXTENSIONS = [...MAP_IMAGE_EXTENSIONS, ...TILED_EXTENSIONS];
