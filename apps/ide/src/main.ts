import "./theme.css";
import "./widgets/widgets.css";
import { isLinkOnPhone } from "./features/sharing/phone.ts";
import type { Feature } from "./workbench/feature.ts";
import { openWorkbench } from "./workbench/open.ts";
import { startFeatures } from "./workbench/registry.ts";
import { listenForShortcuts } from "./workbench/shortcuts.ts";

const features = import.meta.glob<Feature>("./features/*/feature.{ts,tsx}", { eager: true, import: "feature" });

function startIde(): void {
  startFeatures(Object.values(features));
  listenForShortcuts();
  void openWorkbench();
}

// A link that cannot be played goes to the IDE after all, which says what is wrong with it.
if (isLinkOnPhone()) import("./features/sharing/play-link.ts").then(({ playLink }) => playLink()).catch(startIde);
else startIde();
