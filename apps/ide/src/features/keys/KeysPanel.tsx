import "./keys.css";
import { attachNub, type Bindable } from "@amberdeck/runtime/browser";
import { type ReactNode, useEffect, useRef } from "react";
import { controls, focusDisplay } from "../../machine/input.ts";
import { useMachine } from "../../machine/store.ts";
import { Button } from "../../widgets/index.ts";
import { runCommand } from "../../workbench/index.ts";
import { KeyCap } from "./KeyCap.tsx";
import { useRemap } from "./remap.ts";

const LEFT_HAND: readonly Bindable[] = [
  ...(["QUOTE", "LAMBDA", "EQ", "ATOM"] as const),
  ...(["APPLY", "INFO", "LINK", "BACK"] as const),
  ...(["CAR", "CDR", "CONS", "NIL"] as const),
  ...(["SYS", "TERM", "EVAL"] as const),
];
const RIGHT_HAND: readonly Bindable[] = [
  ...(["PAD-1", "PAD-2", "PAD-3"] as const),
  ...(["PAD-4", "PAD-5", "PAD-6"] as const),
  ...(["PAD-7", "PAD-8", "PAD-9"] as const),
  ...(["ENTER", "PAD-0"] as const),
];
const DIRECTIONS: readonly Bindable[] = ["POINT-UP", "POINT-LEFT", "POINT-RIGHT", "POINT-DOWN"];

function caps(targets: readonly Bindable[]): ReactNode {
  return targets.map((target) => <KeyCap key={target} target={target} />);
}

function Trackpoint(): ReactNode {
  const nub = useRef<HTMLDivElement>(null);
  const live = useMachine((machine) => machine.topKind === "experience");
  useEffect(() => attachNub(nub.current as HTMLElement, controls), []);
  return (
    <div className="keys-trackpoint" data-live={live}>
      <div ref={nub} className="keys-nub" role="img" aria-label="Trackpoint nub" onPointerDown={focusDisplay} />
      {caps(DIRECTIONS)}
    </div>
  );
}

export function KeysPanel(): ReactNode {
  const { remapping, waiting } = useRemap();
  const caption = remapping ? (waiting ? "Press a key, or Esc" : "Choose a key") : "Trackpoint";
  return (
    <div className="keys-room">
      <div className="keys" data-remapping={remapping}>
        <div className="keys-hand keys-left">{caps(LEFT_HAND)}</div>
        <div className="keys-middle">
          <p className="legend" role="status">
            {caption}
          </p>
          <Trackpoint />
          <div className="row">
            {remapping && <Button onClick={() => runCommand("keys.reset")}>Reset</Button>}
            <Button
              variant={remapping ? "primary" : "quiet"}
              onClick={() => useRemap.setState({ remapping: !remapping, waiting: undefined })}
            >
              {remapping ? "Done" : "Remap"}
            </Button>
          </div>
        </div>
        <div className="keys-hand keys-right">{caps(RIGHT_HAND)}</div>
      </div>
    </div>
  );
}
