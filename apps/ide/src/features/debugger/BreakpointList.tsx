import type { Breakpoint } from "@amberdeck/emulator/debugger";
import { Pencil, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { PlaceLink } from "../../machine/PlaceLink.tsx";
import { useMachine } from "../../machine/store.ts";
import { useProject } from "../../project/index.ts";
import { IconButton, toastError } from "../../widgets/index.ts";
import { askCondition, doubtAbout, toggleBreakpoint } from "./breakpoints.ts";

/** Why a breakpoint may never stop the deck. An edit can take away its file, or a name in its condition. */
function useDoubt(breakpoint: Breakpoint): string | undefined {
  const source = useProject(({ project }) => project?.files.get(breakpoint.file));
  const [doubt, setDoubt] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    if (source) doubtAbout(breakpoint).then((found) => isWanted && setDoubt(found), toastError);
    return () => {
      isWanted = false;
    };
  }, [breakpoint, source]);
  return source ? doubt : "The project has no such file.";
}

function Row({ breakpoint }: { breakpoint: Breakpoint }): ReactNode {
  const { file, line, condition } = breakpoint;
  const doubt = useDoubt(breakpoint);
  return (
    <>
      <div className="row debugger-row">
        <span className="grow truncate mono" title={condition}>
          <PlaceLink place={{ file, line }} /> {condition}
        </span>
        <IconButton
          icon={Pencil}
          label={`Condition of ${file}:${line}`}
          onClick={() => askCondition(file, line).catch(toastError)}
        />
        <IconButton
          icon={X}
          label={`Remove ${file}:${line}`}
          onClick={() => toggleBreakpoint(file, line).catch(toastError)}
        />
      </div>
      {doubt && <p className="warn">{doubt}</p>}
    </>
  );
}

export function BreakpointList(): ReactNode {
  const breakpoints = useMachine((machine) => machine.breakpoints);
  if (breakpoints.length === 0) {
    return <p className="dim">Click left of a line number, or press F9. Shift-click sets a condition.</p>;
  }
  return breakpoints.map((breakpoint) => <Row key={`${breakpoint.file}:${breakpoint.line}`} breakpoint={breakpoint} />);
}
