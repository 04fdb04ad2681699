export { diagnosticOf, Workspace } from "./workspace.ts";
