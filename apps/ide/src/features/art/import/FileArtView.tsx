import { type CartFiles, decodeMap, type SpriteOptions } from "@amberdeck/emulator/cart";
import { type ReactNode, useCallback, useState } from "react";
import { changeFiles, currentProject } from "../../../project/store.ts";
import { toastError, useLoaded } from "../../../widgets/index.ts";
import { decodeOnce, type FileArt } from "../catalog.ts";
import { wayBack } from "../choice.ts";
import { MapPreview, MapSettings } from "./MapPreview.tsx";
import { withArtEntry } from "./manifest-entry.ts";
import { Problem, SpriteSettings, useSpritePreview } from "./previews.tsx";

interface ViewProps {
  art: FileArt;
  files: CartFiles;
}

function writeOptions(art: FileArt, options: FileArt["options"]): void {
  const step = changeFiles(withArtEntry(currentProject().files, { ...art, options }), "edited");
  if (step) step.show = wayBack();
}

function SpriteFile({ art, bytes }: { art: FileArt; bytes: Uint8Array }): ReactNode {
  const [options, setOptions] = useState<SpriteOptions>();
  const shown = options ?? art.options;
  /** A frame size that does not divide the sheet is shown with its problem, and is not written. */
  const change = async (next: SpriteOptions): Promise<void> => {
    setOptions(next);
    if (!(await decodeOnce(art.path, bytes, next).catch(() => undefined))) return;
    writeOptions(art, next);
    setOptions((now) => (now === next ? undefined : now));
  };
  return (
    <SpriteSettings
      preview={useSpritePreview(art.path, bytes, shown)}
      options={shown}
      onChange={(next) => change(next).catch(toastError)}
    />
  );
}

function MapFile({ art, files }: ViewProps): ReactNode {
  const { path, root } = art;
  const { scale, drawsObjects } = art.options;
  const { value, problem } = useLoaded(
    useCallback(() => decodeMap(path, files, root, { scale, drawsObjects }), [path, files, root, scale, drawsObjects]),
  );
  return (
    <>
      <MapSettings map={value} options={art.options} onChange={(options) => writeOptions(art, options)} />
      {value ? <MapPreview map={value} /> : <Problem>{problem}</Problem>}
    </>
  );
}

/** A sprite or a map that is drawn in another tool. */
export function FileArtView({ art, files }: ViewProps): ReactNode {
  const bytes = files.get(art.path);
  return (
    <div className="scroll">
      <div className="art-file">
        <p className="dim art-note">
          From <code>{art.path}</code>. To change it, drop a new version on the window.
        </p>
        {!bytes && <Problem>The cart has no such file.</Problem>}
        {bytes &&
          (art.kind === "sprite" ? <SpriteFile art={art} bytes={bytes} /> : <MapFile art={art} files={files} />)}
      </div>
    </div>
  );
}
