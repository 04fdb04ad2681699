export { restoreForEachProject } from "./each-project.ts";
export { keptWithProject } from "./kept.ts";
export {
  currentProject,
  onProjectChange,
  type Project,
  readText,
  useProject,
  wholeProject,
  writeFile,
} from "./store.ts";
