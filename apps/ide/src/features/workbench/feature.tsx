import { Code, FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../widgets/index.ts";
import { type Feature, setView, useLayout } from "../../workbench/index.ts";

function ViewSwitch(): ReactNode {
  const view = useLayout((layout) => layout.view);
  return (
    <fieldset className="view-switch" aria-label="View">
      <Button variant="quiet" icon={Code} aria-pressed={view === "code"} onClick={() => setView("code")}>
        Code
      </Button>
      <Button variant="quiet" icon={FlaskConical} aria-pressed={view === "design"} onClick={() => setView("design")}>
        Design
      </Button>
    </fieldset>
  );
}

export const feature: Feature = {
  commands: [
    { id: "view.code", title: "Switch to the code view", group: "View", icon: Code, run: () => setView("code") },
    {
      id: "view.design",
      title: "Switch to the designer's view",
      group: "View",
      icon: FlaskConical,
      run: () => setView("design"),
    },
  ],
  toolbar: [{ id: "view", side: "right", order: 60, Component: ViewSwitch }],
};
