import "./theme.css";
import "./widgets/widgets.css";
import { createRoot } from "react-dom/client";
import type { Feature } from "./workbench/feature.ts";
import { startFeatures } from "./workbench/registry.ts";
import { listenForShortcuts } from "./workbench/shortcuts.ts";
import { Workbench } from "./workbench/Workbench.tsx";

const features = import.meta.glob<Feature>("./features/*/feature.{ts,tsx}", { eager: true, import: "feature" });

startFeatures(Object.values(features));
listenForShortcuts();
createRoot(document.getElementById("root") as HTMLElement).render(<Workbench />);
