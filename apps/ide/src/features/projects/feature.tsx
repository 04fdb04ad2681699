import { useProject } from "../../project/index.ts";
import { SHIPPED, shippedFiles } from "../../project/shipped.ts";
import type { Feature } from "../../workbench/index.ts";

export const feature: Feature = {
  async start(): Promise<void> {
    const [name] = SHIPPED;
    if (name)
      useProject.setState({ project: { id: `shipped:${name}`, name, files: await shippedFiles(name, "game") } });
  },
};
