import type { Feature } from "../../workbench/index.ts";
import { CostMeter } from "./CostMeter.tsx";

export const feature: Feature = {
  panels: [
    {
      id: "profiler",
      title: "Profiler",
      dock: "tools",
      views: ["code"],
      order: 40,
      load: async () => (await import("./ProfilerPanel.tsx")).ProfilerPanel,
    },
    {
      id: "fit",
      title: "Fit",
      dock: "tools",
      views: ["code"],
      order: 41,
      load: async () => (await import("./FitPanel.tsx")).FitPanel,
    },
  ],
  status: [{ id: "cost", side: "right", order: 10, views: ["code"], Component: CostMeter }],
  editorExtensions: [async () => (await import("./heat.ts")).extend],
};
