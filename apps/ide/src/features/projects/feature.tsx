import { guardWork, openFirstProject } from "../../project/opening.ts";
import type { Feature } from "../../workbench/index.ts";

export const feature: Feature = {
  start(): Promise<void> {
    guardWork();
    return openFirstProject();
  },
};
