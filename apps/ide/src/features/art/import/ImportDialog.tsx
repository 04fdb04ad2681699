import "../art.css";
import { type CartFiles, decodeMap, type MapOptions, type SpriteOptions } from "@amberdeck/emulator/cart";
import type { MapSource } from "@amberdeck/runtime/maps";
import { type ReactNode, useCallback, useEffect, useMemo, useRef, useState } from "react";
import { changeFiles, currentProject } from "../../../project/store.ts";
import {
  Button,
  Dialog,
  fieldsAccepted,
  type Loaded,
  messageOf,
  NameField,
  pickFiles,
  toastError,
  useLoaded,
} from "../../../widgets/index.ts";
import { keepFromDrop } from "../../../workbench/index.ts";
import { catalogOf, type FileArt, isFileArt } from "../catalog.ts";
import { openArt, wayBack } from "../choice.ts";
import { nameProblem } from "../create.ts";
import { ART_ENDINGS } from "./endings.ts";
import { MapPreview, MapSettings } from "./MapPreview.tsx";
import { withArtEntry } from "./manifest-entry.ts";
import { type Dropped, isVersionOf, nameFor, type PlacedMap, pathFor, placeMap, readDropped } from "./placing.ts";
import { Problem, SpriteSettings, useSpritePreview } from "./previews.tsx";

interface ImportProps {
  file: string;
  bytes: Uint8Array;
  /** The folder of the cart that it goes into. */
  root: string;
  close(): void;
}

interface Naming {
  readonly name: string;
  readonly path: string;
  /** The entry of cart.toml that this takes the place of. */
  readonly old?: FileArt;
  readonly problem?: string;
  setName(name: string): void;
}

function useNaming(kind: FileArt["kind"], { file, bytes, root }: ImportProps): Naming {
  const { files } = currentProject();
  const all = useMemo(() => catalogOf(files, root)[`${kind}s`], [files, root, kind]);
  const entries = all.filter(isFileArt).filter((art) => art.root === root);
  const [name, setName] = useState(entries.find((art) => isVersionOf(file, art))?.name ?? nameFor(file));
  const old = entries.find((art) => art.name === name);
  const path = old && isVersionOf(file, old) ? old.path : pathFor(files, file, bytes, root);
  return {
    name,
    path,
    old,
    problem: nameProblem(
      name,
      all.filter((art) => art !== old),
    ),
    setName,
  };
}

function withAdded(added: CartFiles | undefined): CartFiles {
  return new Map([...currentProject().files, ...(added ?? [])]);
}

function write(files: CartFiles, art: Pick<FileArt, "kind" | "name" | "root">): void {
  const step = changeFiles(files, "replaced");
  openArt(art, art.root);
  if (step) step.show = wayBack();
}

function Replaced({ added }: { added: CartFiles | undefined }): ReactNode {
  const replaced = [...(added?.keys() ?? [])].filter((path) => currentProject().files.has(path)).join(", ");
  return (
    replaced && (
      <p className="warn art-note">{`This replaces ${replaced}. What was there stays in the project's history.`}</p>
    )
  );
}

interface FrameProps extends Pick<ImportProps, "file" | "close"> {
  naming: Naming;
  art: Pick<FileArt, "kind" | "root" | "options">;
  /** The files to write. There are none until the preview has come out right. */
  added: CartFiles | undefined;
  children: ReactNode;
}

function Frame({ file, naming, art, added, close, children }: FrameProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  const { name, path, old, problem, setName } = naming;
  const ready = added !== undefined && problem === undefined;
  const fields = useRef<HTMLDivElement>(null);
  const accept = (): void => {
    if (!fieldsAccepted(fields.current)) return;
    try {
      write(withArtEntry(withAdded(added), { ...art, name, path }), { ...art, name });
      close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  };
  const footer = (
    <Button variant="primary" disabled={!ready} onClick={accept}>
      {old ? `Replace ${name}` : `Add to ${art.root || "the cart"}`}
    </Button>
  );
  return (
    <Dialog title={`Import ${file}`} width={490} cancellable footer={footer} onClose={close}>
      <div ref={fields} className="art-import">
        <NameField
          value={name}
          isRefused={problem !== undefined}
          onChange={(text) => setName(text.trim())}
          onEnter={() => ready && accept()}
        />
        <Problem>{problem}</Problem>
        {children}
        <Replaced added={added} />
        <Problem>{failure}</Problem>
      </div>
    </Dialog>
  );
}

export function SpriteImport(props: ImportProps): ReactNode {
  const { file, bytes, close } = props;
  const naming = useNaming("sprite", props);
  const [options, setOptions] = useState<SpriteOptions>(naming.old?.options ?? {});
  const preview = useSpritePreview(file, bytes, options);
  const { value, pending } = preview.frames;
  const added = value && !pending ? new Map([[naming.path, bytes]]) : undefined;
  return (
    <Frame file={file} naming={naming} art={{ kind: "sprite", root: props.root, options }} added={added} close={close}>
      <SpriteSettings preview={preview} options={options} onChange={setOptions} />
    </Frame>
  );
}

function useMapPreview(
  path: string,
  root: string,
  added: CartFiles,
  { scale, drawsObjects }: MapOptions,
): Loaded<MapSource> {
  return useLoaded(
    useCallback(
      () => decodeMap(path, withAdded(added), root, { scale, drawsObjects }),
      [path, root, added, scale, drawsObjects],
    ),
  );
}

/** `dropped` is all that came with the map. More can be chosen, or dropped, while the dialog is open. */
export function MapImport(props: ImportProps & { dropped: Dropped }): ReactNode {
  const { file, bytes, root, close } = props;
  const naming = useNaming("map", props);
  const { path } = naming;
  const [options, setOptions] = useState<MapOptions>(naming.old?.options ?? {});
  const [dropped, setDropped] = useState(props.dropped);
  const { added } = useMemo(
    () => placeMap(currentProject().files, path, bytes, dropped, root),
    [path, bytes, dropped, root],
  );
  const { value, problem, pending } = useMapPreview(path, root, added, options);
  const addFiles = useCallback(async (files: File[]): Promise<void> => {
    const more = await readDropped(files);
    setDropped((earlier) => new Map([...earlier, ...more]));
  }, []);
  useEffect(() => {
    const keep = (drop: Event): void => keepFromDrop(drop, { endings: ART_ENDINGS, open: addFiles });
    addEventListener("drop", keep, { capture: true });
    return () => removeEventListener("drop", keep, { capture: true });
  }, [addFiles]);
  return (
    <Frame
      file={file}
      naming={naming}
      art={{ kind: "map", root, options }}
      added={value && !pending ? added : undefined}
      close={close}
    >
      <MapSettings map={value} options={options} onChange={setOptions} />
      {value && <MapPreview map={value} />}
      <Problem>{problem}</Problem>
      {problem && (
        <div className="row">
          <span className="grow dim">A map needs its tilesets, templates and images too. Drop them here.</span>
          <Button onClick={() => pickFiles({ multiple: true }).then(addFiles).catch(toastError)}>Choose files…</Button>
        </div>
      )}
    </Frame>
  );
}

/** New versions of the tilesets or images that a map of the project draws on. */
export function TilesetImport({ map, added, used, close }: PlacedMap & { map: FileArt; close(): void }): ReactNode {
  const { value, problem } = useMapPreview(map.path, map.root, added, map.options);
  const accept = (): void => {
    write(withAdded(added), map);
    close();
  };
  const footer = (
    <Button variant="primary" disabled={!value} onClick={accept}>
      Replace the tiles
    </Button>
  );
  return (
    <Dialog
      title={`Import ${used.join(", ")}`}
      description={`The map ${map.name} takes its tiles from this. It would look as below.`}
      width={490}
      cancellable
      footer={footer}
      onClose={close}
    >
      <div className="art-import">
        {value && <MapPreview map={value} />}
        <Problem>{problem}</Problem>
        <Replaced added={added} />
      </div>
    </Dialog>
  );
}
