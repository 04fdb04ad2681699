import "./palette.css";
import { Command as Cmdk } from "cmdk";
import { File, FolderOpen, type LucideIcon, PanelBottom } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { loadedEditor, openPlace, useEditor } from "../../editor/index.ts";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import { currentProject } from "../../project/index.ts";
import { listProjects } from "../../project/library.ts";
import { openProject } from "../../project/opening.ts";
import { Dialog, showDialog } from "../../widgets/index.ts";
import { Shortcut } from "../../widgets/Shortcut.tsx";
import { isEnabled, perform } from "../../workbench/commands.ts";
import { type Command, showPanel } from "../../workbench/index.ts";
import { declared } from "../../workbench/registry.ts";
import { matching } from "./matching.ts";

interface PaletteProps {
  title: string;
  commands: readonly Command[];
  close(chosen?: Command): void;
}

function Palette({ title, commands, close }: PaletteProps): ReactNode {
  const [query, setQuery] = useState("");
  const found = matching(commands, query);
  return (
    <Dialog title={title} className="palette" width={580} onClose={() => close()}>
      <Cmdk label={title} shouldFilter={false} vimBindings={false} loop>
        <Cmdk.Input className="input" placeholder="Type to search" value={query} onValueChange={setQuery} />
        <Cmdk.List label={title}>
          {found.map((command) => {
            const Icon: LucideIcon | undefined = command.icon;
            return (
              <Cmdk.Item
                key={command.id}
                value={command.id}
                className="menu-item"
                disabled={!isEnabled(command)}
                onSelect={() => close(command)}
              >
                {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
                <span className="truncate">{command.title}</span>
                <span className="palette-group grow">{command.group}</span>
                {command.shortcut && <Shortcut keys={command.shortcut} />}
              </Cmdk.Item>
            );
          })}
        </Cmdk.List>
        {found.length === 0 && <p className="empty">Nothing matches. Try fewer words.</p>}
      </Cmdk>
    </Dialog>
  );
}

async function choose(title: string, commands: readonly Command[]): Promise<void> {
  // The dialog holds the focus until it is gone, and the command may want to move it.
  const chosen = await showDialog<Command>((close) => (
    <Palette title={title} commands={commands} close={(command) => flushSync(() => close(command))} />
  ));
  if (chosen) await perform(chosen);
}

function editorCommands(): Command[] {
  const { file } = useEditor.getState();
  if (!loadedEditor?.editor.getModel() || file === undefined) return [];
  const { editor, shortcutOf } = loadedEditor;
  return editor.getSupportedActions().map((action) => ({
    id: action.id,
    title: action.label,
    group: "Editor",
    shortcut: shortcutOf(action.id),
    run(): Promise<void> {
      openPlace({ file });
      return action.run();
    },
  }));
}

export async function showCommands(): Promise<void> {
  const panels = declared("panels").filter(({ dock }) => dock !== "stage");
  const projects = (await listProjects()).filter(({ deletedAt }) => !deletedAt);
  await choose("Commands", [
    ...declared("commands").sort((a, b) => a.group.localeCompare(b.group)),
    ...panels.map(({ id, title }) => ({
      id: `panel.${id}`,
      title: `Show ${title}`,
      group: "View",
      icon: PanelBottom,
      run: () => showPanel(id),
    })),
    ...projects.map(({ id, name }) => ({
      id: `open.${id}`,
      title: `Open ${name}`,
      group: "Project",
      icon: FolderOpen,
      run: () => openProject(id),
    })),
    ...editorCommands(),
  ]);
}

export function showFiles(): Promise<void> {
  const { files } = currentProject();
  const roots = rootsOf(files);
  // Sources come first, and of each kind the project's own.
  const rank = (path: string): number => (path.endsWith(".lsp") ? 0 : 2) + Number(rootOf(roots, path) !== "");
  const paths = [...files.keys()].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b));
  return choose(
    "Go to a file",
    paths.map((file) => ({ id: file, title: file, group: "", icon: File, run: () => openPlace({ file }) })),
  );
}
