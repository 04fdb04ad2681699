import { ArrowDownToDot, ArrowUpFromDot, CircleDot, CircleOff, RedoDot, Rewind, Undo, UndoDot } from "lucide-react";
import type { ReactNode } from "react";
import { openPlace, useEditor } from "../../editor/index.ts";
import { useMachine } from "../../machine/store.ts";
import { debug } from "../../machine/transport.ts";
import { type Command, type Feature, showPanel, useLayout } from "../../workbench/index.ts";
import { askCondition, followRenames, setBreakpoints, toggleBreakpoint } from "./breakpoints.ts";

/** Brings the stop into sight. An error that comes while its author types takes nothing away from under the cursor. */
function followStops(): void {
  useMachine.subscribe(({ stop, frame }, before) => {
    if (!stop || (stop === before.stop && frame === before.frame)) return;
    const failed = stop.reason === "error";
    if (failed && (stop.calls.length === 0 || useLayout.getState().view !== "make")) return;
    if (!before.stop) showPanel("debugger");
    const place = stop.calls.slice(frame).find(({ span }) => span)?.span;
    const typing = failed && document.activeElement?.closest(".monaco-editor");
    // Each edit of a cart that has failed gives its error again, which must not take its author from their art or sound.
    const isRepeated = failed && before.stop?.reason === "error" && frame === before.frame;
    if (place && !typing && !isRepeated && !place.file.startsWith("<")) openPlace(place, { focus: false });
  });
}

function atCursor(action: (file: string, line: number) => Promise<void>): Pick<Command, "enabled" | "run"> {
  return {
    enabled: () => useEditor.getState().file?.endsWith(".lsp") === true,
    run() {
      const { file = "", cursor } = useEditor.getState();
      return action(file, cursor?.line ?? 1);
    },
  };
}

function StopBadge(): ReactNode {
  const reason = useMachine(({ stop }) => stop?.reason);
  return (
    reason && <span className={`badge ${reason === "error" ? "bad" : "warn"}`}>{reason === "error" ? "!" : "‖"}</span>
  );
}

const commands: Omit<Command, "group">[] = [
  { id: "debug.over", title: "Step over", icon: RedoDot, shortcut: "F10", run: () => debug("over") },
  { id: "debug.in", title: "Step in", icon: ArrowDownToDot, shortcut: "F11", run: () => debug("in") },
  { id: "debug.out", title: "Step out", icon: ArrowUpFromDot, shortcut: "Shift+F11", run: () => debug("out") },
  { id: "debug.back", title: "Step back", icon: Undo, shortcut: "F7", run: () => debug("back") },
  {
    id: "debug.back-over",
    title: "Step back over",
    icon: UndoDot,
    shortcut: "Shift+F7",
    run: () => debug("back-over"),
  },
  {
    id: "debug.reverse",
    title: "Run back to a breakpoint",
    icon: Rewind,
    shortcut: "Shift+F5",
    run: () => debug("back-to-breakpoint"),
  },
  { id: "debug.toggle", title: "Toggle a breakpoint", icon: CircleDot, shortcut: "F9", ...atCursor(toggleBreakpoint) },
  { id: "debug.condition", title: "Set a conditional breakpoint", shortcut: "Shift+F9", ...atCursor(askCondition) },
  { id: "debug.clear", title: "Remove all breakpoints", icon: CircleOff, run: () => setBreakpoints([]) },
];

export const feature: Feature = {
  start() {
    followStops();
    followRenames();
  },
  panels: [
    {
      id: "debugger",
      title: "Debugger",
      about: "Breakpoints, calls and variables",
      dock: "tools",
      order: 30,
      Badge: StopBadge,
      load: async () => (await import("./DebuggerPanel.tsx")).DebuggerPanel,
    },
  ],
  commands: commands.map((command) => ({ ...command, group: "Debugger" })),
  editorExtensions: [async () => (await import("./editor-extension.ts")).extend],
};
