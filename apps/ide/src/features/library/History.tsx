import { counted } from "@amberdeck/runtime/fault";
import "./projects.css";
import { type ReactNode, useEffect, useState } from "react";
import { openPlace } from "../../editor/index.ts";
import type { Reason, Version } from "../../project/database.ts";
import { bytesOf, historyOf, useHistoryWrites } from "../../project/history.ts";
import { currentProject, useProject } from "../../project/index.ts";
import {
  Button,
  Empty,
  formatSize,
  formatTime,
  messageOf,
  showDialog,
  toast,
  toastError,
} from "../../widgets/index.ts";
import { VersionDialog } from "./VersionDialog.tsx";

const BEFORE: Record<Reason, string> = {
  edited: "before an edit",
  "changed elsewhere": "before a change from elsewhere",
  cut: "before lines were removed",
  replaced: "before it was replaced",
  renamed: "before a rename",
  unlinked: "when its cart left the project",
  deleted: "when it was deleted",
};

async function restore(version: Version): Promise<void> {
  const { path, time } = version;
  await (await import("../../project/restoring.ts")).restoreVersion(version);
  openPlace({ file: path });
  toast(`Restored ${path} as it was at ${formatTime(time)}.`);
}

async function compare(version: Version): Promise<void> {
  const earlier = await bytesOf(version);
  const now = currentProject().files.get(version.path);
  const title = `${version.path} at ${formatTime(version.time)}`;
  if (await showDialog<true>((close) => <VersionDialog {...{ title, now, earlier, close }} />)) await restore(version);
}

export function History(): ReactNode {
  const project = useProject((state) => state.project?.id);
  const writes = useHistoryWrites();
  const [versions, setVersions] = useState<Version[] | string>([]);
  const [filter, setFilter] = useState("");
  // biome-ignore lint/correctness/useExhaustiveDependencies: each write is a reason to read again
  useEffect(() => {
    if (project) historyOf(project).then(setVersions, (error) => setVersions(messageOf(error)));
  }, [project, writes]);
  if (typeof versions === "string") return <Empty>{versions}</Empty>;
  if (versions.length === 0)
    return <Empty>Edit, replace or delete a file, and its earlier versions are kept here.</Empty>;
  const shown = versions.filter(({ path }) => path.toLowerCase().includes(filter.toLowerCase()));
  return (
    <>
      <div className="toolbar">
        <input
          className="input"
          type="search"
          aria-label="Filter by file"
          placeholder="Filter by file"
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
        <span className="grow" />
        <span className="dim">{counted(shown.length, "version")}</span>
      </div>
      <div className="scroll">
        <table className="table history" aria-label="Earlier versions">
          <tbody>
            {shown.map((version) => (
              <tr key={version.id}>
                <td className="dim">{formatTime(version.time)}</td>
                <th scope="row">
                  <button type="button" className="link mono" onClick={() => compare(version).catch(toastError)}>
                    {version.path}
                  </button>
                </th>
                <td className="dim">{BEFORE[version.reason]}</td>
                <td className="dim">{formatSize(version.size)}</td>
                <td>
                  <Button onClick={() => restore(version).catch(toastError)}>Restore</Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
