import "./guide.css";
import { type ReactNode, useState } from "react";
import { useProject } from "../../project/index.ts";
import { shippedName } from "../../project/shipped.ts";
import { Button } from "../../widgets/index.ts";
import { preferences, runCommand, useLayout } from "../../workbench/index.ts";
import { panelsOf } from "../../workbench/layout.ts";

const DISMISSED = "amberdeck.next-step-dismissed";

const ON_A_SHIPPED_CART = {
  text: "Play this game, or change its source: each edit reaches it as it runs.",
  label: "Make your own game",
  command: "project.new",
};

const ON_AN_OWN_CART = {
  text: "New to carts? The tutorial makes a small game in ten minutes.",
  label: "Open the tutorial",
  command: "help.tutorial",
};

/** Tells a newcomer the one thing to do next. It gives way to any panel under the display. */
export function NextStep(): ReactNode {
  const id = useProject(({ project }) => project?.id);
  const isCrowded = useLayout((layout) => panelsOf(layout, "deck").length > 0);
  const [isDismissed, setDismissed] = useState(() => preferences.getItem(DISMISSED) !== null);
  if (id === undefined || isCrowded || isDismissed) return null;
  const { text, label, command } = shippedName(id) ? ON_A_SHIPPED_CART : ON_AN_OWN_CART;
  const dismiss = (): void => {
    preferences.setItem(DISMISSED, "yes");
    setDismissed(true);
  };
  return (
    <aside className="next-step" aria-label="Next step">
      <p>{text}</p>
      <Button variant="primary" onClick={() => runCommand(command)}>
        {label}
      </Button>
      <Button variant="quiet" onClick={dismiss}>
        Hide tips
      </Button>
    </aside>
  );
}
