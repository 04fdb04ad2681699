import { Ellipsis, type LucideIcon } from "lucide-react";
import type { KeyboardEvent, MouseEvent, ReactNode } from "react";
import { useEditor } from "../../editor/index.ts";
import { Button, Menu, type MenuItem, toastError } from "../../widgets/index.ts";

const INDENT = 11;

export interface RowAction extends Extract<MenuItem, { run: unknown }> {
  /** The key that runs it while the row has the focus. */
  readonly shortcut?: "F2" | "Delete";
}

interface FileRowProps {
  path: string;
  /** The last part of the path, if absent. */
  label?: string;
  note?: string;
  depth: number;
  Icon: LucideIcon;
  actions: readonly RowAction[];
  /** Given for a folder. */
  expanded?: boolean;
  onClick(event: MouseEvent): void;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

/** A file, a folder or a cart in the file list. */
export function FileRow({ path, label, note, depth, Icon, actions, expanded, onClick }: FileRowProps): ReactNode {
  const current = useEditor((state) => state.file === path);
  const tone = useEditor(({ markers }) => {
    const here = Object.values(markers)
      .flat()
      .filter(({ file }) => file === path || (!expanded && file.startsWith(`${path}/`)));
    if (here.some(({ severity }) => severity === "error")) return "bad";
    return here.some(({ severity }) => severity === "warning") ? "warn" : "";
  });
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const rows = [...(event.currentTarget.closest("nav")?.querySelectorAll<HTMLElement>(".list-item") ?? [])];
    const at = rows.indexOf(event.currentTarget);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // A Mac's keyboard has no Delete but the one that others call Backspace.
    const key = event.key === "Backspace" ? "Delete" : event.key;
    const action = actions.find(({ shortcut }) => shortcut === key);
    if (!step && !action) return;
    event.preventDefault();
    if (step) rows[at + step]?.focus();
    if (!action || event.repeat) return;
    if (key === "Delete") (rows[at - 1] ?? rows.at(-1))?.focus();
    Promise.resolve().then(action.run).catch(toastError);
  };
  return (
    <div className="file-row">
      <button
        type="button"
        className="list-item"
        ref={current ? reveal : undefined}
        style={{ paddingLeft: INDENT * (depth + 1) }}
        aria-label={path}
        aria-description={note}
        title={path}
        aria-current={current}
        aria-expanded={expanded}
        onClick={(event) => {
          // Safari gives no button the focus for a click.
          event.currentTarget.focus();
          onClick(event);
        }}
        onKeyDown={onKeyDown}
      >
        <Icon aria-hidden />
        <span className={`truncate ${tone}`}>{label ?? path.split("/").at(-1)}</span>
        {note && <span className="file-note">{note}</span>}
      </button>
      <Menu items={actions}>
        <Button variant="quiet" className="button-icon" icon={Ellipsis} aria-label={`Actions for ${path}`} />
      </Menu>
    </div>
  );
}
