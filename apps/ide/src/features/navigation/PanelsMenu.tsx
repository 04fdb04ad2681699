import { ChevronDown, PanelBottom } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Menu, type MenuItem } from "../../widgets/index.ts";
import { commandItem, showPanel, useLayout } from "../../workbench/index.ts";
import { openedIn } from "../../workbench/layout.ts";
import { placedIn } from "../../workbench/registry.ts";

const HEADINGS = { deck: "The running game", tools: "Your code" };

/** Lists the panels of this view that have no tab until they are asked for, each with what it is for. */
export function PanelsMenu(): ReactNode {
  const layout = useLayout();
  const opened = openedIn(layout);
  const items = Object.entries(HEADINGS).flatMap(([dock, heading]): MenuItem[] => {
    const entries = placedIn(layout.view, "panels")
      .filter((panel) => panel.dock === dock)
      .map(({ id, title, about }) => ({
        label: title,
        hint: about,
        checked: opened.includes(id),
        run: () => showPanel(id),
      }));
    return entries.length > 0 ? [{ heading }, ...entries] : [];
  });
  return (
    <Menu items={[...items, "separator", commandItem("view.close-panels")]} align="end">
      <Button variant="quiet" icon={PanelBottom}>
        Panels
        <ChevronDown aria-hidden />
      </Button>
    </Menu>
  );
}
