import { Archive, Copy, Pencil, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { currentProject } from "../../project/index.ts";
import {
  createProject,
  eraseProject,
  filesOfProject,
  type Listed,
  listProjects,
  updateProject,
} from "../../project/library.ts";
import { openProject } from "../../project/opening.ts";
import { wholeShipped } from "../../project/shipped.ts";
import { askChoice, askText, Button, Dialog, formatTime, IconButton, toastError } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";
import { useProjects } from "./use-projects.ts";

const PLACES = { own: "In this browser", shipped: "Comes with Amberdeck", folder: "On disk" };

async function rename({ id, name: initial }: Listed): Promise<void> {
  const name = await askText({ title: `Rename ${initial}`, label: "Name", initial, confirm: "Rename" });
  if (name) await updateProject(id, { name });
}

async function duplicate({ id, name }: Listed): Promise<void> {
  await createProject(name, (await filesOfProject(id)) ?? (await wholeShipped(name)));
}

async function remove({ id }: Listed): Promise<void> {
  await updateProject(id, { deletedAt: Date.now() });
  const next = (await listProjects()).find((other) => other.id !== id && !other.deletedAt);
  if (next && currentProject().id === id) await openProject(next.id);
}

async function erase({ id, name }: Listed): Promise<void> {
  const message = "Its files and its history go for good. This cannot be undone.";
  if (await askChoice({ title: `Erase ${name}?`, message, choices: ["Erase"] })) await eraseProject(id);
}

export function ProjectList({ close }: { close(): void }): ReactNode {
  const [projects, reload] = useProjects();
  const row = (project: Listed): ReactNode => {
    const { id, name, kind, savedAt, deletedAt } = project;
    const does = (action: (on: Listed) => Promise<void>) => () => action(project).catch(toastError).then(reload);
    const open = (): void => {
      close();
      openProject(id).catch(toastError);
    };
    return (
      <tr key={id}>
        <th scope="row">
          {deletedAt ? (
            name
          ) : (
            <button type="button" className="link" onClick={open}>
              {name}
            </button>
          )}
        </th>
        <td className="dim">{deletedAt ? "Deleted" : PLACES[kind]}</td>
        <td className="dim">{savedAt && formatTime(deletedAt ?? savedAt)}</td>
        <td>
          {deletedAt ? (
            <div className="row">
              <Button onClick={does(() => updateProject(id, { deletedAt: undefined }))}>Restore</Button>
              <Button variant="danger" onClick={does(erase)}>
                Erase
              </Button>
            </div>
          ) : (
            <div className="row">
              {kind === "own" && <IconButton icon={Pencil} label={`Rename ${name}`} onClick={does(rename)} />}
              {kind === "own" && <IconButton icon={Trash2} label={`Delete ${name}`} onClick={does(remove)} />}
              <IconButton icon={Copy} label={`Duplicate ${name}`} onClick={does(duplicate)} />
            </div>
          )}
        </td>
      </tr>
    );
  };
  const create = (): void => {
    close();
    void runCommand("project.new");
  };
  const footer = (
    <>
      <Button icon={Archive} onClick={() => runCommand("project.export-all")}>
        Export all projects
      </Button>
      <Button variant="primary" icon={Plus} onClick={create}>
        New project
      </Button>
    </>
  );
  return (
    <Dialog
      title="Projects"
      description="A browser keeps projects for each address apart, and forgets them if its site data is cleared. Export what you cannot spare."
      width={660}
      footer={footer}
      onClose={close}
    >
      <table className="table project-list" aria-label="Projects">
        <tbody>
          {projects.filter(({ deletedAt }) => !deletedAt).map(row)}
          {projects.filter(({ deletedAt }) => deletedAt).map(row)}
        </tbody>
      </table>
    </Dialog>
  );
}
