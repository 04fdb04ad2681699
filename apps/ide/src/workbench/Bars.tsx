import type { ReactNode } from "react";
import type { BarItem } from "./feature.ts";
import { useLayout } from "./layout.ts";
import { placedIn } from "./registry.ts";

function Items({ bar }: { bar: "toolbar" | "status" }): ReactNode {
  const view = useLayout((layout) => layout.view);
  const items = placedIn(view, bar);
  const on = (side: BarItem["side"]): ReactNode =>
    items.filter((item) => item.side === side).map(({ id, Component }) => <Component key={id} />);
  return (
    <>
      {on("left")}
      <span className="grow bar-middle">{on("middle")}</span>
      {on("right")}
    </>
  );
}

export function TopBar(): ReactNode {
  return (
    <header className="top-bar">
      <h1 className="wordmark">
        <img src="./icon.svg" alt="" width={18} height={18} />
        <span className="wordmark-text">Amberdeck</span>
      </h1>
      <Items bar="toolbar" />
    </header>
  );
}

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <Items bar="status" />
    </footer>
  );
}
