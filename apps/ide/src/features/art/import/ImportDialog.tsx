import "../art.css";
import type { CartFiles, SpriteOptions } from "@amberdeck/emulator/cart";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { changeFiles, currentProject } from "../../../project/store.ts";
import { Button, Dialog, messageOf, pickFiles, toastError } from "../../../widgets/index.ts";
import { catalogOf, type FileArt, isFileArt } from "../catalog.ts";
import { openArt } from "../choice.ts";
import { nameProblem } from "../create.ts";
import { useLoaded } from "../use-loaded.ts";
import { withArtEntry } from "./manifest-entry.ts";
import { type Dropped, nameFor, pathFor, placeMap, readDropped } from "./placing.ts";
import { MapPreview, Problem, SpriteSettings, useSpritePreview } from "./previews.tsx";

export interface ImportProps {
  file: string;
  bytes: Uint8Array;
  /** All that came with it. */
  dropped: Dropped;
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

/** A file that the cart already has by this name is taken to be a new version of it. */
function useNaming(kind: FileArt["kind"], { file, bytes }: ImportProps): Naming {
  const { files } = currentProject();
  const all = useMemo(() => catalogOf(files)[`${kind}s`], [files, kind]);
  const entries = all.filter(isFileArt);
  const isVersionOf = ({ path }: FileArt): boolean => path.split("/").at(-1) === file;
  const [name, setName] = useState(entries.find(isVersionOf)?.name ?? nameFor(file));
  const old = entries.find((art) => art.name === name);
  const path = old && isVersionOf(old) ? old.path : pathFor(files, file, bytes);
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

interface FrameProps extends Pick<ImportProps, "file" | "close"> {
  naming: Naming;
  art: Pick<FileArt, "kind" | "options">;
  /** The files to write. There are none until the preview has come out right. */
  added: CartFiles | undefined;
  children: ReactNode;
}

function Frame({ file, naming, art, added, close, children }: FrameProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  const { name, path, old, problem, setName } = naming;
  const { files } = currentProject();
  const replaced = [...(added ?? [])]
    .filter(([each, bytes]) => (files.get(each) ?? bytes) !== bytes)
    .map(([each]) => each);
  const ready = added !== undefined && problem === undefined;
  const accept = (): void => {
    try {
      changeFiles(
        withArtEntry(new Map([...currentProject().files, ...(added ?? [])]), { ...art, name, path }),
        "replaced",
      );
      openArt({ kind: art.kind, name });
      close();
    } catch (error) {
      setFailure(messageOf(error));
    }
  };
  const footer = (
    <Button variant="primary" disabled={!ready} onClick={accept}>
      {old ? `Replace ${name}` : "Add to the cart"}
    </Button>
  );
  return (
    <Dialog title={`Import ${file}`} width={490} cancellable footer={footer} onClose={close}>
      <div className="art-import">
        <label className="field">
          Name
          <input
            className="input mono"
            value={name}
            spellCheck={false}
            onKeyDown={(event) => event.key === "Enter" && ready && accept()}
            aria-invalid={problem !== undefined}
            onChange={(event) => setName(event.currentTarget.value.trim())}
          />
        </label>
        <Problem>{problem}</Problem>
        {children}
        {replaced.length > 0 && (
          <p className="warn art-note">{`This replaces ${replaced.join(", ")}. What was there stays in the project's history.`}</p>
        )}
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
    <Frame file={file} naming={naming} art={{ kind: "sprite", options }} added={added} close={close}>
      <SpriteSettings preview={preview} options={options} onChange={setOptions} />
    </Frame>
  );
}

export function MapImport(props: ImportProps): ReactNode {
  const { file, bytes, close } = props;
  const naming = useNaming("map", props);
  const { path } = naming;
  const [dropped, setDropped] = useState(props.dropped);
  const { value, problem, pending } = useLoaded(
    useCallback(() => placeMap(currentProject().files, path, bytes, dropped), [path, bytes, dropped]),
  );
  const addFiles = async (): Promise<void> =>
    setDropped(new Map([...dropped, ...(await readDropped(await pickFiles({ multiple: true })))]));
  return (
    <Frame
      file={file}
      naming={naming}
      art={{ kind: "map", options: {} }}
      added={pending ? undefined : value?.added}
      close={close}
    >
      {value && <MapPreview map={value.map} />}
      <Problem>{problem}</Problem>
      {problem && (
        <div className="row">
          <span className="grow dim">A map needs its tilesets and their images too.</span>
          <Button onClick={() => addFiles().catch(toastError)}>Choose files…</Button>
        </div>
      )}
    </Frame>
  );
}
