import { Check, CircleAlert, Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { servedCart } from "../../project/folder-home.ts";
import { useMayBeEvicted } from "../../project/guard.ts";
import { useProject } from "../../project/index.ts";
import { useSaving } from "../../project/open-project.ts";
import { Button } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";

export function SaveStatus(): ReactNode {
  const id = useProject((state) => state.project?.id);
  const saving = useSaving((all) => all[id ?? ""]);
  const mayBeEvicted = useMayBeEvicted();
  if (!id) return null;
  const served = servedCart();
  const onDisk = served?.writable && served.id === id;
  const place = onDisk ? "on disk" : "in this browser";
  const warning = mayBeEvicted && !onDisk && (
    <>
      <span className="warn" title="This browser has not promised to keep your projects when its disk space runs low.">
        The browser may clear it
      </span>
      <Button variant="quiet" onClick={() => runCommand("project.export-all")}>
        Back up
      </Button>
    </>
  );
  switch (saving?.kind) {
    case undefined:
      return <span>Edits are saved {place}</span>;
    case "saving":
      return (
        <span className="row">
          <Ellipsis aria-hidden /> Saving {warning}
        </span>
      );
    case "saved":
      return (
        <span className="row">
          <Check aria-hidden />
          <span>{`Saved ${place}`}</span>
          {warning}
        </span>
      );
    case "failed":
      return (
        <span className="row bad">
          <CircleAlert aria-hidden />
          {`Not saved: ${saving.cause}`}
          <Button onClick={() => runCommand("project.export-all")}>Export all projects</Button>
        </span>
      );
  }
}
