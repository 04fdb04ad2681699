import type { Feature } from "../../workbench/index.ts";
import { CostMeter } from "./CostMeter.tsx";

export const feature: Feature = {
  panels: [
    {
      id: "profiler",
      title: "Profiler",
      about: "Where the steps go",
      dock: "tools",
      order: 40,
      load: async () => (await import("./ProfilerPanel.tsx")).ProfilerPanel,
    },
    {
      id: "fit",
      title: "Fit",
      about: "Whether it fits the real deck",
      dock: "tools",
      order: 41,
      load: async () => (await import("./FitPanel.tsx")).FitPanel,
    },
  ],
  status: [{ id: "cost", side: "right", order: 10, views: ["make"], Component: CostMeter }],
  editorExtensions: [async () => (await import("./heat.ts")).extend],
};
