import type { Feature } from "../../workbench/index.ts";

export const feature: Feature = {
  editorExtensions: [async () => (await import("./extension.ts")).extend],
};
