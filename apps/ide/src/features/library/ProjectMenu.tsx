import "./projects.css";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useProject } from "../../project/index.ts";
import { openProject } from "../../project/opening.ts";
import { SHIPPED, shippedId, shippedKind } from "../../project/shipped.ts";
import { Button, Menu, type MenuItem } from "../../widgets/index.ts";
import { commandItem } from "../../workbench/index.ts";
import { useProjects } from "./use-projects.ts";

const MOST_RECENT = 6;

export function ProjectMenu(): ReactNode {
  const current = useProject((state) => state.project?.id);
  const title = useProject((state) => state.project?.name);
  const [projects, reload] = useProjects();
  if (!current) return null;
  const item = (id: string, label: string, hint?: string): MenuItem => ({
    label,
    hint,
    checked: id === current,
    run: () => openProject(id),
  });
  const own = projects
    .filter(({ kind, deletedAt }) => kind !== "shipped" && !deletedAt)
    .sort((a, b) => Number(b.kind === "folder") - Number(a.kind === "folder"))
    .slice(0, MOST_RECENT);
  const items: MenuItem[] = [
    ...(own.length > 0 ? [{ heading: "Your projects" }] : []),
    ...own.map(({ id, name, kind }) => item(id, name, kind === "folder" ? "on disk" : undefined)),
    { heading: "Carts" },
    ...SHIPPED.map((name) => item(shippedId(name), name, shippedKind(name))),
    "separator",
    ...[
      "project.new",
      "project.list",
      "project.import",
      "project.import-folder",
      "project.export-all",
      "project.reset",
    ].map(commandItem),
  ];
  return (
    <Menu items={items} onOpen={reload}>
      <Button className="project-button" aria-label={`Project: ${title}`}>
        <span className="truncate">{title}</span>
        <ChevronDown aria-hidden />
      </Button>
    </Menu>
  );
}
