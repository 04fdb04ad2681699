import { extensionOf } from "@amberdeck/emulator/cart";
import {
  ChevronDown,
  ChevronRight,
  Download,
  Ellipsis,
  File,
  FilePlus,
  Film,
  Image,
  type LucideIcon,
  Map as MapIcon,
  Parentheses,
  Pencil,
  Settings2,
  Trash2,
} from "lucide-react";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { openPlace, useEditor } from "../../editor/index.ts";
import { useProject } from "../../project/index.ts";
import { Button, Empty, Menu, type MenuItem } from "../../widgets/index.ts";
import { CommandButton } from "../../workbench/index.ts";
import { deletePath, downloadFile, newFile, renamePath } from "./file-actions.ts";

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
const INDENT = 11;

interface BranchProps {
  /** Empty, or ending in a slash. */
  prefix: string;
  paths: readonly string[];
}

interface RowProps {
  path: string;
  Icon: LucideIcon;
  /** Given for a folder. */
  expanded?: boolean;
  onClick(): void;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

function Row({ path, Icon, expanded, onClick }: RowProps): ReactNode {
  const current = useEditor((state) => state.file === path);
  const tone = useEditor(({ markers }) => {
    const here = Object.values(markers)
      .flat()
      .filter(({ file }) => file === path || (!expanded && file.startsWith(`${path}/`)));
    if (here.some(({ severity }) => severity === "error")) return "bad";
    return here.some(({ severity }) => severity === "warning") ? "warn" : "";
  });
  const parts = path.split("/");
  const items: MenuItem[] = [
    expanded === undefined
      ? { label: "Download", icon: Download, run: () => downloadFile(path) }
      : { label: "New file", icon: FilePlus, run: () => newFile(path) },
    { label: "Rename", icon: Pencil, shortcut: "F2", run: () => renamePath(path) },
    { label: "Delete", icon: Trash2, shortcut: "Delete", run: () => deletePath(path) },
  ];
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const rows = [...(event.currentTarget.closest("nav")?.querySelectorAll<HTMLElement>(".list-item") ?? [])];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) rows[rows.indexOf(event.currentTarget) + step]?.focus();
    else if (event.key === "F2") void renamePath(path);
    else if (event.key === "Delete") deletePath(path);
    else return;
    event.preventDefault();
  };
  return (
    <div className="file-row">
      <button
        type="button"
        className="list-item"
        ref={current ? reveal : undefined}
        style={{ paddingLeft: INDENT * parts.length }}
        aria-label={path}
        title={path}
        aria-current={current}
        aria-expanded={expanded}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <Icon aria-hidden />
        <span className={`truncate ${tone}`}>{parts.at(-1)}</span>
      </button>
      <Menu items={items}>
        <Button variant="quiet" className="button-icon" icon={Ellipsis} aria-label={`Actions for ${path}`} />
      </Menu>
    </div>
  );
}

function Folder({ prefix, paths }: BranchProps): ReactNode {
  const holdsShown = useEditor((state) => state.file?.startsWith(prefix) ?? false);
  const [chosen, setChosen] = useState<boolean>();
  const small = useProject(({ project }) => (project?.files.size ?? 0) <= MOST_SHOWN_AT_FIRST);
  const expanded = chosen ?? (holdsShown || small);
  const [held, setHeld] = useState(holdsShown);
  if (held !== holdsShown) {
    // A folder opens for the file on show, and stays open when that file is left.
    setHeld(holdsShown);
    if (holdsShown || chosen === undefined) setChosen(true);
  }
  return (
    <li>
      <Row
        path={prefix.slice(0, -1)}
        Icon={expanded ? ChevronDown : ChevronRight}
        expanded={expanded}
        onClick={() => setChosen(!expanded)}
      />
      {expanded && <Branch prefix={prefix} paths={paths} />}
    </li>
  );
}

function Branch({ prefix, paths }: BranchProps): ReactNode {
  const folderOf = (path: string): string => path.slice(0, path.indexOf("/", prefix.length) + 1);
  const folders = [...new Set(paths.map(folderOf))]
    .filter(Boolean)
    .sort((a, b) => Number(b === "src/") - Number(a === "src/"));
  return (
    <ul className="list">
      {folders.map((folder) => (
        <Folder key={folder} prefix={folder} paths={paths.filter((path) => path.startsWith(folder))} />
      ))}
      {paths
        .filter((path) => folderOf(path) === "")
        .map((path) => (
          <li key={path}>
            <Row path={path} Icon={ICONS[extensionOf(path)] ?? File} onClick={() => openPlace({ file: path })} />
          </li>
        ))}
    </ul>
  );
}

export function FileTree(): ReactNode {
  const id = useProject((state) => state.project?.id);
  const paths = useProject(useShallow((state) => [...(state.project?.files.keys() ?? [])].sort()));
  return (
    <nav className="file-tree" aria-label="Files">
      <div className="toolbar">
        <h2 className="legend grow">Files</h2>
        <CommandButton command="file.add" />
        <CommandButton command="file.new" />
      </div>
      <div className="scroll">
        {id && paths.length === 0 ? (
          <Empty>No files. Make one with New file.</Empty>
        ) : (
          <Branch key={id} prefix="" paths={paths} />
        )}
      </div>
    </nav>
  );
}
