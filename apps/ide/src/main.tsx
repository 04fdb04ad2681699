import "./theme.css";
import "./widgets/widgets.css";
import { createRoot } from "react-dom/client";
import { isLinkOnPhone } from "./features/sharing/phone.ts";
import type { Feature } from "./workbench/feature.ts";
import { startFeatures } from "./workbench/registry.ts";
import { listenForShortcuts } from "./workbench/shortcuts.ts";
import { Workbench } from "./workbench/Workbench.tsx";

const features = import.meta.glob<Feature>("./features/*/feature.{ts,tsx}", { eager: true, import: "feature" });

function startIde(): void {
  startFeatures(Object.values(features));
  listenForShortcuts();
  createRoot(document.getElementById("root") as HTMLElement).render(<Workbench />);
}

// A link that cannot be played goes to the IDE after all, which says what is wrong with it.
if (isLinkOnPhone()) import("./features/sharing/play-link.ts").then(({ playLink }) => playLink()).catch(startIde);
else startIde();
