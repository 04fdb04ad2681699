import { type ReactNode, useEffect, useState } from "react";
import { toastError } from "../widgets/index.ts";
import { keeperOf } from "./drop-keepers.ts";

/** A browser tells what was dropped only while the event lasts. */
function droppedIn({ dataTransfer }: DragEvent): (File | FileSystemDirectoryEntry)[] {
  return [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

/** Hands the files and folders that are dropped on the window to the features that open them. */
export function DropTarget(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    const accept = (event: DragEvent): void => {
      if (hasFiles(event)) event.preventDefault();
    };
    const over = (event: DragEvent): void => {
      setHovering(hasFiles(event) && !event.defaultPrevented);
      accept(event);
    };
    const drop = (event: DragEvent): void => {
      if (event.defaultPrevented || !hasFiles(event)) return;
      event.preventDefault();
      const dropped = droppedIn(event);
      import("./drops.ts").then(({ openDropped }) => openDropped(dropped, keeperOf(event))).catch(toastError);
    };
    // A file that is let go just as it reaches an element has had no dragover there.
    window.addEventListener("dragenter", accept, { signal });
    window.addEventListener("dragover", over, { signal });
    window.addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), { signal });
    window.addEventListener("drop", () => setHovering(false), { signal, capture: true });
    window.addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);
  return hovering && <div className="drop-target">Drop a cart, its folder, a picture, a map or a replay</div>;
}
