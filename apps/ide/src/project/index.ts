export {
  currentProject,
  onProjectChange,
  type Project,
  readText,
  useProject,
  wholeProject,
  writeFile,
} from "./store.ts";
