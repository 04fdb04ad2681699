export {
  type EditorContext,
  type EditorExtension,
  editFile,
  loadEditor,
  loadedEditor,
  type Monaco,
} from "./context.ts";
export { type Marker, openPlace, type Place, problemsIn, setMarkers, useEditor } from "./state.ts";
