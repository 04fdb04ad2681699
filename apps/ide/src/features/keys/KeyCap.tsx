import { attachKeyButton, type Bindable, GAMEPAD_BUTTONS, hintText } from "@amberdeck/runtime/browser";
import { isDeckKey } from "@amberdeck/runtime/input";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useSyncExternalStore } from "react";
import { controls, focusDisplay, pcKeys, useKeys } from "../../machine/input.ts";
import { useMachine } from "../../machine/store.ts";
import { Tooltip } from "../../widgets/index.ts";
import { takeBinding, useRemap } from "./remap.ts";

const onControls = (listener: () => void): (() => void) => controls.subscribe(listener);

/** One control: its name on the deck, the PC key that works it, and what it does now. */
export function KeyCap({ target }: { target: Bindable }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const key = isDeckKey(target) ? target : undefined;
  const bound = pcKeys(useKeys(), target);
  const { remapping, waiting } = useRemap();
  const pressed = useSyncExternalStore(onControls, () => key !== undefined && controls.isDown(key));
  const replayed = useMachine(({ replayedKeys }) => key !== undefined && replayedKeys.includes(key));
  const action = useMachine(({ hints }) =>
    target === "SYS"
      ? "MENU"
      : hints
          .filter(({ keys }) => keys.includes(target))
          .map(hintText)
          .join(" · "),
  );

  useEffect(() => {
    if (button.current && key && !remapping) return attachKeyButton(button.current, controls, key);
    return undefined;
  }, [key, remapping]);

  const awaitKey = (): void => {
    // Safari does not focus a button that is clicked.
    button.current?.focus();
    useRemap.setState({ waiting: target });
  };
  const listen = (event: KeyboardEvent): void => {
    if (waiting === target && takeBinding(event.code)) event.preventDefault();
  };
  const shown = waiting === target ? "?" : bound[0];
  const pad = GAMEPAD_BUTTONS.find(([, other]) => other === key)?.[0];
  const summary = `${target}: ${bound.join(" or ")}`;
  return (
    <Tooltip text={[summary, pad && `gamepad ${pad}`, action].filter(Boolean).join(" · ")}>
      <button
        ref={button}
        type="button"
        className="keys-cap"
        aria-label={`${target} ${shown} ${action}`.trim()}
        data-key={target}
        data-down={pressed || replayed}
        data-live={action !== "" && target !== "SYS"}
        data-waiting={waiting === target}
        onPointerDown={remapping ? undefined : focusDisplay}
        onClick={remapping ? awaitKey : undefined}
        onKeyDown={listen}
        // Space would click the button as it comes up, and start the wait again.
        onKeyUp={remapping && waiting === undefined ? (event) => event.preventDefault() : undefined}
        onBlur={() => waiting === target && useRemap.setState({ waiting: undefined })}
      >
        {key && <span className="keys-name">{key}</span>} <kbd className="keys-pc">{shown}</kbd>{" "}
        {key && <span className="keys-action">{action}</span>}
      </button>
    </Tooltip>
  );
}
