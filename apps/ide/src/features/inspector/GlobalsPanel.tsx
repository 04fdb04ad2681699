import { type ReactNode, useState } from "react";
import { ValueTree } from "../../machine/ValueTree.tsx";
import { Button, Empty } from "../../widgets/index.ts";

export function GlobalsPanel(): ReactNode {
  const [filter, setFilter] = useState("");
  const [functions, setFunctions] = useState(false);
  const empty = (
    <Empty>
      {filter ? `No name holds “${filter}”.` : "What the cart defines at the top level shows here, as it changes."}
    </Empty>
  );
  return (
    <>
      <div className="toolbar">
        <input
          type="search"
          className="input grow"
          aria-label="Filter globals"
          placeholder="Filter by name"
          value={filter}
          onChange={(event) => setFilter(event.currentTarget.value)}
        />
        <Button variant="quiet" aria-pressed={functions} onClick={() => setFunctions(!functions)}>
          Functions
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div className="scroll" tabIndex={0}>
        <ValueTree root={{ kind: functions ? "functions" : "globals", filter }} empty={empty} />
      </div>
    </>
  );
}
