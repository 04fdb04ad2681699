export { currentProject, onProjectChange, type Project, readText, useProject, writeFile } from "./store.ts";
