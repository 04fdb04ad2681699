import type { Feature } from "../../workbench/index.ts";

export const feature: Feature = {
  panels: [
    {
      id: "next-step",
      title: "Next step",
      dock: "stage",
      views: ["make"],
      order: 90,
      load: async () => (await import("./NextStep.tsx")).NextStep,
    },
  ],
};
