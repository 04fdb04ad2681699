import { FileCode, Share2, Users } from "lucide-react";
import type { ReactNode } from "react";
import { useProject } from "../../project/index.ts";
import { hasLink, openFirstProject } from "../../project/opening.ts";
import { Button, toastError } from "../../widgets/index.ts";
import { type Feature, runCommand } from "../../workbench/index.ts";

async function followLink(): Promise<void> {
  if (!hasLink()) return;
  await import("./open-link.ts").then(({ openLink }) => openLink()).catch(toastError);
  if (!useProject.getState().project) await openFirstProject();
}

function ShareButton(): ReactNode {
  return (
    <Button variant="quiet" icon={Share2} onClick={() => runCommand("share.dialog")}>
      Share
    </Button>
  );
}

export const feature: Feature = {
  start(): Promise<void> {
    addEventListener("hashchange", followLink);
    return followLink();
  },
  commands: [
    {
      id: "share.dialog",
      title: "Share as a link or a file",
      group: "Project",
      icon: Share2,
      run: async () => (await import("./ShareDialog.tsx")).showShareDialog(),
    },
    {
      id: "share.page",
      title: "Export as one HTML file",
      group: "Project",
      icon: FileCode,
      run: async () => (await import("./export-page.ts")).exportPage(),
    },
    {
      id: "share.playtest",
      title: "Export a playtest for people",
      group: "Project",
      icon: Users,
      run: async () => (await import("./PlaytestDialog.tsx")).showPlaytestDialog(),
    },
  ],
  toolbar: [{ id: "share", side: "left", order: 10, Component: ShareButton }],
};
