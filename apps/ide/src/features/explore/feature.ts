import { Compass, Play, Route, Save, SearchX, SkipForward, Square, Undo2, X } from "lucide-react";
import { type Command, type Feature, showPanel } from "../../workbench/index.ts";

type Actions = typeof import("./actions.ts");

const action = (name: keyof Actions) => async (): Promise<void> => (await import("./actions.ts"))[name]();

const inPanel = (name: keyof Actions) => (): Promise<void> => {
  showPanel("explore");
  return action(name)();
};

const underTimeline = (name: keyof Actions) => (): Promise<void> => {
  showPanel("hindsight");
  return action(name)();
};

const commands: Omit<Command, "group">[] = [
  { id: "explore.run", title: "Explore the cart", icon: Compass, run: inPanel("exploreCart") },
  { id: "explore.cancel", title: "Cancel the search", icon: Square, run: action("cancelSearches") },
  { id: "explore.next", title: "Open the next finding", icon: SkipForward, run: action("openNextFinding") },
  { id: "explore.save", title: "Save the open finding as a test", icon: Save, run: action("saveOpenFinding") },
  { id: "explore.solve", title: "Solve from here", icon: Route, run: underTimeline("askForWin") },
  { id: "explore.loss", title: "Where was it lost?", icon: SearchX, run: underTimeline("askWhereLost") },
  { id: "explore.win", title: "Play the winning line", icon: Play, run: underTimeline("playWin") },
  { id: "explore.back", title: "Back to the game", icon: Undo2, run: underTimeline("backToGame") },
  { id: "explore.close", title: "Close the search for a win", icon: X, run: action("closeAnswer") },
];

export const feature: Feature = {
  panels: [
    {
      id: "explore",
      title: "Explore",
      dock: "work",
      order: 20,
      load: async () => (await import("./ExplorePanel.tsx")).ExplorePanel,
    },
    {
      id: "hindsight",
      title: "Search for a win",
      dock: "stage",
      order: 20,
      load: async () => (await import("./AnswerBar.tsx")).AnswerBar,
    },
  ],
  editorExtensions: [async () => (await import("./gutter.ts")).markUnreached],
  commands: commands.map((command) => ({ ...command, group: "Explore" })),
};
