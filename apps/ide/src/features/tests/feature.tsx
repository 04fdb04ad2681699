import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { useProject } from "../../project/index.ts";
import { type Feature, showPanel } from "../../workbench/index.ts";
import { useTests } from "./results.ts";

function FailureCount(): ReactNode {
  const results = useTests((tests) => tests.results);
  const failed = useProject(
    ({ project }) => [...results.values()].filter(({ passed, path }) => !passed && project?.files.has(path)).length,
  );
  return failed > 0 && <span className="badge bad">{failed}</span>;
}

export const feature: Feature = {
  panels: [
    {
      id: "tests",
      title: "Tests",
      about: "Run the replays",
      dock: "tools",
      order: 50,
      Badge: FailureCount,
      load: async () => (await import("./TestsPanel.tsx")).TestsPanel,
    },
  ],
  editorExtensions: [async () => (await import("./replay-marks.ts")).markReplays],
  commands: [
    {
      id: "tests.run",
      title: "Run the tests",
      group: "Tests",
      icon: ListChecks,
      shortcut: "Mod+U",
      async run(): Promise<void> {
        showPanel("tests");
        await (await import("./run.ts")).runTests();
      },
    },
  ],
};
