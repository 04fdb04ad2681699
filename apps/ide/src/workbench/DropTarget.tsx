import { type ReactNode, useEffect, useState } from "react";
import { toastError } from "../widgets/index.ts";
import { declared } from "./registry.ts";

async function openDropped(files: File[]): Promise<void> {
  const openers = declared("openers");
  const opener = openers.find(({ endings }) =>
    files.some(({ name }) => endings.some((ending) => name.toLowerCase().endsWith(ending))),
  );
  if (!opener) {
    const known = openers.flatMap(({ endings }) => endings).join(", ");
    throw new Error(`Amberdeck cannot open ${files[0]?.name} by a drop. It takes ${known}.`);
  }
  await opener.open(files);
}

/** Hands files dropped on the window to the feature that opens them. A panel keeps a drop with `preventDefault`. */
export function DropTarget(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    const over = (event: DragEvent): void => {
      setHovering(hasFiles(event) && !event.defaultPrevented);
      if (hasFiles(event)) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      if (event.defaultPrevented || !hasFiles(event)) return;
      event.preventDefault();
      openDropped([...(event.dataTransfer?.files ?? [])]).catch(toastError);
    };
    window.addEventListener("dragover", over, { signal });
    window.addEventListener("dragleave", (event) => event.relatedTarget || setHovering(false), { signal });
    window.addEventListener("drop", () => setHovering(false), { signal, capture: true });
    window.addEventListener("drop", drop, { signal });
    return () => listening.abort();
  }, []);
  return hovering && <div className="drop-target">Drop a cart, a picture, a map or a replay</div>;
}
