import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../widgets/index.ts";
import type { Feature } from "../../workbench/index.ts";

/** In a tab of its own, which can stand beside the editor. */
function openPage(page: string): void {
  window.open(`manual/${page}`, "_blank", "noopener");
}

const openContents = (): void => openPage("README.html#manual");

function ManualButton(): ReactNode {
  return (
    <Button variant="quiet" icon={BookOpen} onClick={openContents}>
      Manual
    </Button>
  );
}

export const feature: Feature = {
  commands: [
    { id: "help.manual", title: "Open the manual", group: "Help", icon: BookOpen, run: openContents },
    { id: "help.tutorial", title: "Open the tutorial", group: "Help", run: () => openPage("docs/tutorial.html") },
    { id: "help.verbs", title: "Open the verb reference", group: "Help", run: () => openPage("docs/verbs.html") },
  ],
  toolbar: [{ id: "manual", side: "right", order: 50, Component: ManualButton }],
};
