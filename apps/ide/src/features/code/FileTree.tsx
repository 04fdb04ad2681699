import { extensionOf, isArchive } from "@amberdeck/emulator/cart";
import {
  ChevronDown,
  ChevronRight,
  File,
  Film,
  Image,
  type LucideIcon,
  Map as MapIcon,
  Package,
  PackageOpen,
  Parentheses,
  Settings2,
} from "lucide-react";
import { type DragEvent, type ReactNode, useMemo, useState } from "react";
import { openPlace, useEditor } from "../../editor/index.ts";
import { useProject } from "../../project/index.ts";
import { Empty } from "../../widgets/index.ts";
import { keepFromDrop, WordedCommand } from "../../workbench/index.ts";
import { type ListedCart, listFiles } from "./carts/listing.ts";
import { FileRow } from "./FileRow.tsx";
import { fileActions } from "./lazy-actions.ts";
import { actionsOfCart, pathActions } from "./row-actions.ts";

const ICONS: Record<string, LucideIcon> = {
  lsp: Parentheses,
  toml: Settings2,
  replay: Film,
  png: Image,
  aseprite: Image,
  ase: Image,
  tmj: MapIcon,
  tmx: MapIcon,
};

/** In a cart with more files than this, folders start closed. */
const MOST_SHOWN_AT_FIRST = 14;

interface BranchProps {
  /** Empty, or ending in a slash. */
  prefix: string;
  paths: readonly string[];
  depth: number;
  /** Whether its folders start open. */
  small: boolean;
}

/** Whether a folder is open. It opens for the file on show, and stays open when that file is left. */
function useExpanded(paths: readonly string[], atFirst: boolean): [boolean, () => void] {
  const holdsShown = useEditor(({ file }) => file !== undefined && paths.includes(file));
  const [chosen, setChosen] = useState<boolean>();
  const [held, setHeld] = useState(holdsShown);
  if (held !== holdsShown) {
    setHeld(holdsShown);
    if (holdsShown || chosen === undefined) setChosen(true);
  }
  const expanded = chosen ?? (holdsShown || atFirst);
  return [expanded, () => setChosen(!expanded)];
}

function Folder({ prefix, paths, depth, small }: BranchProps): ReactNode {
  const [expanded, toggle] = useExpanded(paths, small);
  const path = prefix.slice(0, -1);
  return (
    <li>
      <FileRow
        {...{ path, depth, expanded }}
        Icon={expanded ? ChevronDown : ChevronRight}
        actions={pathActions(path, "folder")}
        onClick={toggle}
      />
      {expanded && <Branch {...{ prefix, paths, small }} depth={depth + 1} />}
    </li>
  );
}

function Branch({ prefix, paths, depth, small }: BranchProps): ReactNode {
  const folderOf = (path: string): string => path.slice(0, path.indexOf("/", prefix.length) + 1);
  const inFolder = (folder: string): string[] => paths.filter((path) => folderOf(path) === folder);
  const isSources = (folder: string): number => Number(folder === `${prefix}src/`);
  const folders = [...new Set(paths.map(folderOf))].filter(Boolean).sort((a, b) => isSources(b) - isSources(a));
  return (
    <ul className="list">
      {folders.map((folder) => (
        <Folder key={folder} prefix={folder} paths={inFolder(folder)} {...{ depth, small }} />
      ))}
      {inFolder("").map((path) => (
        <li key={path}>
          <FileRow
            {...{ path, depth }}
            Icon={ICONS[extensionOf(path)] ?? File}
            actions={pathActions(path, "file")}
            // One click leaves the keys with the list. Enter or a double click gives them to the editor.
            onClick={({ detail }) => openPlace({ file: path }, { focus: detail !== 1 })}
          />
        </li>
      ))}
    </ul>
  );
}

/** Lisp and replays that are dropped on a cart's files join them, where elsewhere they would be opened. */
function addingTo(root: string): (event: DragEvent) => void {
  const open = async (files: globalThis.File[]): Promise<void> => (await fileActions()).addFiles(files, root);
  return (event) => keepFromDrop(event.nativeEvent, { endings: [".lsp", ".replay", ".md", ".txt"], open });
}

function OtherCart({ place, name, role, paths }: ListedCart): ReactNode {
  const [expanded, toggle] = useExpanded(paths, false);
  return (
    <li onDropCapture={addingTo(place)}>
      <FileRow
        path={place}
        label={name}
        note={role}
        depth={0}
        expanded={expanded}
        Icon={expanded ? PackageOpen : Package}
        actions={actionsOfCart(place, isArchive(place))}
        onClick={toggle}
      />
      {expanded && <Branch prefix={`${place}/`} paths={paths} depth={1} small={paths.length <= MOST_SHOWN_AT_FIRST} />}
    </li>
  );
}

export function FileTree(): ReactNode {
  const id = useProject((state) => state.project?.id);
  const files = useProject((state) => state.project?.files);
  const { own, carts } = useMemo(() => listFiles(files ?? new Map()), [files]);
  return (
    <nav className="file-tree" aria-label="Files" onDropCapture={addingTo("")}>
      <div key={id} className="scroll">
        {id && own.length === 0 && <Empty>No files. Make one with New file.</Empty>}
        <Branch prefix="" paths={own} depth={0} small={own.length <= MOST_SHOWN_AT_FIRST} />
        {carts.length > 0 && (
          <>
            <h3 className="legend">Carts</h3>
            <ul className="list">
              {carts.map((cart) => (
                <OtherCart key={cart.place} {...cart} />
              ))}
            </ul>
          </>
        )}
      </div>
      <div className="file-tree-actions">
        <WordedCommand command="file.new" />
        <WordedCommand command="file.add">Add files…</WordedCommand>
        <WordedCommand command="cart.use" />
      </div>
    </nav>
  );
}
