export {
  type EditorContext,
  editFile,
  loadEditor,
  loadedEditor,
  type Monaco,
} from "./context.ts";
export {
  type EditorPlace,
  type Marker,
  openPlace,
  problemsIn,
  setMarkers,
  useEditor,
} from "./state.ts";
