import { FileImage, Grid3x3, Image, Omega, Shapes, Type } from "lucide-react";
import { pickFiles } from "../../widgets/index.ts";
import type { Feature } from "../../workbench/index.ts";
import { ART_ENDINGS } from "./import/endings.ts";
import type { ArtDefinition } from "./source/definitions.ts";

async function importArt(files: File[]): Promise<void> {
  await (await import("./import/import-files.tsx")).importFiles(files);
}

async function create(kind: ArtDefinition["kind"]): Promise<void> {
  await (await import("./create.ts")).createArt(kind);
}

export const feature: Feature = {
  panels: [
    {
      id: "art",
      title: "Art",
      dock: "work",
      views: ["make"],
      order: 10,
      load: async () => (await import("./ArtPanel.tsx")).ArtPanel,
    },
  ],
  commands: [
    { id: "art.new-sprite", title: "New sprite…", group: "Art", icon: Image, run: () => create("sprite") },
    { id: "art.new-font", title: "New font…", group: "Art", icon: Type, run: () => create("font") },
    { id: "art.new-tileset", title: "New tileset…", group: "Art", icon: Shapes, run: () => create("tileset") },
    { id: "art.new-map", title: "New map…", group: "Art", icon: Grid3x3, run: () => create("map") },
    {
      id: "art.import",
      title: "Import a PNG, Aseprite or Tiled file…",
      group: "Art",
      icon: FileImage,
      run: async () => importArt(await pickFiles({ accept: ART_ENDINGS.join(","), multiple: true })),
    },
    {
      id: "art.glyph",
      title: "Insert a glyph…",
      group: "Art",
      icon: Omega,
      shortcut: "Mod+Shift+G",
      run: async () => (await import("./editor/GlyphPicker.tsx")).insertGlyph(),
    },
  ],
  openers: [{ endings: ART_ENDINGS, open: importArt }],
  editorExtensions: [async () => (await import("./editor/extension.ts")).extend],
};
