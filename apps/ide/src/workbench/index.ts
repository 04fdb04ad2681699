export { CommandButton, WordedCommand } from "./CommandButton.tsx";
export { commandItem, runCommand } from "./commands.ts";
export { keepFromDrop } from "./drop-keepers.ts";
export type { Command, Feature, PanelSpec } from "./feature.ts";
export { afterFirstFrame, firstFrameShown } from "./first-frame.ts";
export { offerPanel, setView, showPanel, useLayout } from "./layout.ts";
export { preferences } from "./preferences.ts";
