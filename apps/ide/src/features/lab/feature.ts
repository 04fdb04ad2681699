import { isPlaytestName } from "@amberdeck/emulator/replay";
import { Download, FileClock, FlaskConical, Pin, Square, Users } from "lucide-react";
import { type Command, type Feature, showPanel } from "../../workbench/index.ts";

type Actions = typeof import("./actions.ts");

const inLab = (name: keyof Actions) => async (): Promise<void> => {
  showPanel("lab");
  await (await import("./actions.ts"))[name]();
};

async function openPlaytests(files: File[]): Promise<void> {
  showPanel("lab");
  await (await import("./recordings.ts")).addRecordings(files);
}

const commands: Omit<Command, "group">[] = [
  { id: "lab.play", title: "Run the playtest", icon: FlaskConical, run: inLab("askShown") },
  { id: "lab.cancel", title: "Cancel the playtest", icon: Square, run: inLab("cancelAll") },
  { id: "lab.pin", title: "Pin the results as the baseline", icon: Pin, run: inLab("pinBaseline") },
  {
    id: "lab.recordings",
    title: "Report on playtest files and replays",
    icon: FileClock,
    run: inLab("pickRecordings"),
  },
  { id: "lab.export", title: "Export what is picked for people to test", icon: Users, run: inLab("exportForPeople") },
  { id: "lab.report", title: "Download the playtest report", icon: Download, run: inLab("downloadReport") },
];

export const feature: Feature = {
  panels: [
    {
      id: "lab",
      title: "Lab",
      dock: "work",
      views: ["balance"],
      order: 0,
      load: async () => (await import("./LabPanel.tsx")).LabPanel,
    },
  ],
  commands: commands.map((command) => ({ ...command, group: "Lab" })),
  openers: [{ endings: [], claims: (names) => () => names.every(isPlaytestName), open: openPlaytests }],
};
