import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { hasOpenList } from "../../editor/open-list.ts";
import { act } from "../../machine/client.ts";
import { afterEdits } from "../../machine/loading.ts";
import { log } from "../../machine/log.ts";
import { useMachine } from "../../machine/store.ts";
import { toastError } from "../../widgets/index.ts";
import { CommandButton } from "../../workbench/index.ts";

/** `prefix` is the used cart to run it in, or "" to leave that to the deck. */
async function evaluate(typed: string, prefix: string): Promise<void> {
  const text = prefix ? `(in-cart ${prefix} ${typed}${typed.includes(";") ? "\n" : ""})` : typed;
  log([{ kind: "entry", text }]);
  const { answer } = await afterEdits(() => act((host) => host.evaluate(text, useMachine.getState().frame)));
  log([answer.error ? { kind: "error", error: answer.error } : { kind: "value", text: answer.value }]);
}

/** Enter runs an entry once its lists are closed. The arrow keys go through earlier entries. */
export function Prompt(): ReactNode {
  const [text, setText] = useState("");
  const carts = useMachine(({ outline }) => outline.carts);
  const [chosen, choose] = useState("");
  const prefix = carts.some((cart) => cart.prefix === chosen) ? chosen : "";
  const history = useRef({ entries: [""], at: 0 });
  const inCall = useMachine(({ stop, frame }) => stop && (stop.calls[frame]?.name ?? "the stopped cart"));

  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { entries, at } = history.current;
    const { selectionStart } = event.currentTarget;
    const upwards = event.key === "ArrowUp" && !text.slice(0, selectionStart).includes("\n");
    const downwards = event.key === "ArrowDown" && !text.slice(selectionStart).includes("\n");
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter" && !event.shiftKey && !hasOpenList(text)) {
      event.preventDefault();
      if (text.trim() === "") return;
      const earlier = [...entries.slice(0, -1).filter((entry) => entry !== text), text];
      history.current = { entries: [...earlier, ""], at: earlier.length };
      setText("");
      evaluate(text, prefix).catch(toastError);
    } else if ((upwards && at > 0) || (downwards && at < entries.length - 1)) {
      event.preventDefault();
      if (at === entries.length - 1) entries[at] = text;
      history.current.at += upwards ? -1 : 1;
      setText(entries[history.current.at]);
    }
  };

  return (
    <div className="console-prompt">
      <textarea
        className="mono grow"
        aria-label="REPL"
        placeholder={inCall ? `Evaluate in ${inCall}; changes are undone` : "Lisp, to run in the cart"}
        rows={Math.min(6, text.split("\n").length)}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {carts.length > 1 && (
        <select
          className="input console-cart"
          aria-label="Cart to run it in"
          value={prefix}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {carts.map((cart) => (
            <option key={cart.prefix} value={cart.prefix}>
              {cart.prefix || (inCall ? "the stopped cart" : cart.name)}
            </option>
          ))}
        </select>
      )}
      <CommandButton command="console.clear" />
    </div>
  );
}
