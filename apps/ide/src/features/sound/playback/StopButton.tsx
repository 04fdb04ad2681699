import { Square } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Tooltip } from "../../../widgets/index.ts";
import { stopSound, useAudition } from "./audition.ts";

/** Stands in the top bar while a sound plays, so that it can be stopped from any view. */
export function StopButton(): ReactNode {
  const title = useAudition(({ now }) => now?.title);
  if (title === undefined) return null;
  return (
    <Tooltip text="Stop the sound" shortcut="Esc">
      <Button icon={Square} onClick={stopSound}>
        <span className="truncate" style={{ maxWidth: 120 }}>{`Stop ${title}`}</span>
      </Button>
    </Tooltip>
  );
}
