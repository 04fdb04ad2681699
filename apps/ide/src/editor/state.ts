import { create } from "zustand";
import { claimFocus, type FocusClaim } from "../widgets/index.ts";
import { showPanel } from "../workbench/layout.ts";

/** Lines and columns count from 1, and columns count UTF-16 units, as Monaco's do. */
export interface EditorPlace {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Marker extends Required<EditorPlace> {
  /** Without an end, the mark covers the token at its place. */
  readonly endLine?: number;
  readonly endColumn?: number;
  readonly severity: "error" | "warning" | "info";
  readonly message: string;
  readonly code?: string;
}

interface EditorState {
  /** The file on show. */
  file?: string;
  /** A place that was asked for and that the editor has yet to go to. */
  wanted?: EditorPlace & { mayFocus?: FocusClaim };
  cursor?: { line: number; column: number };
  markers: Readonly<Record<string, readonly Marker[]>>;
}

export const useEditor = create<EditorState>(() => ({ markers: {} }));

/** Shows a file, and a place in it. Works before Monaco has loaded. */
export function openPlace(place: EditorPlace, { focus = true } = {}): void {
  showPanel("editor");
  useEditor.setState({ file: place.file, wanted: { ...place, mayFocus: focus ? claimFocus() : undefined } });
}

/** Every mark, but for the deck's own report (which has no code) of an error that the linter has on that line too. */
export function problemsIn({ markers }: Pick<EditorState, "markers">): Marker[] {
  const all = Object.values(markers).flat();
  const lineOf = ({ file, line }: Marker): string => `${file}:${line}`;
  const linted = new Set(all.filter(({ code, severity }) => code && severity === "error").map(lineOf));
  return all.filter((marker) => marker.code || !linted.has(lineOf(marker)));
}

/** Replaces all of one owner's marks, in the editor, the file tree and the Problems panel. */
export function setMarkers(owner: string, markers: readonly Marker[]): void {
  const all = useEditor.getState().markers;
  if (markers.length > 0 || all[owner]?.length) useEditor.setState({ markers: { ...all, [owner]: markers } });
}
