import "./debugger.css";
import type { Stop } from "@amberdeck/emulator/debugger";
import { Play, X } from "lucide-react";
import type { ReactNode } from "react";
import { useMachine } from "../../machine/store.ts";
import { ValueTree } from "../../machine/ValueTree.tsx";
import { IconButton } from "../../widgets/index.ts";
import { CommandButton } from "../../workbench/index.ts";
import { BreakpointList } from "./BreakpointList.tsx";

function Column({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="debugger-column" aria-label={title} tabIndex={0}>
      <h2 className="legend">{title}</h2>
      {children}
    </section>
  );
}

/** Leaves out the folders that tell nothing: `carts/safe/src/main.lsp` is `safe/main.lsp`. */
function shortPath(file: string): string {
  return file.replace(/(?<=^|\/)(\.\.|carts|src)\//g, "");
}

function Calls({ stop }: { stop: Stop }): ReactNode {
  const frame = useMachine((machine) => machine.frame);
  return stop.calls.map(({ name, span }, depth) => (
    <button
      // biome-ignore lint/suspicious/noArrayIndexKey: a recursion repeats a call, so only its depth tells it apart
      key={depth}
      type="button"
      className="list-item mono"
      aria-current={depth === frame}
      onClick={() => useMachine.setState({ frame: depth })}
    >
      <span className="truncate debugger-callee">{name}</span>{" "}
      <span className="dim debugger-place">
        <span className="truncate" title={span?.file}>
          {span && shortPath(span.file)}
        </span>
        {span && `:${span.line}`}
      </span>
    </button>
  ));
}

function Watches(): ReactNode {
  const watches = useMachine((machine) => machine.watches);
  const frame = useMachine((machine) => machine.frame);
  const add = (fields: FormData): void => {
    const text = String(fields.get("watch")).trim();
    if (text !== "" && !watches.includes(text)) useMachine.setState({ watches: [...watches, text] });
  };
  return (
    <>
      {watches.map((text) => {
        const remove = (): void => useMachine.setState({ watches: watches.filter((other) => other !== text) });
        const extra = <IconButton icon={X} label={`Stop watching ${text}`} onClick={remove} />;
        return <ValueTree key={text} root={{ kind: "watch", text, frame }} extra={extra} />;
      })}
      <form action={add} className="row debugger-row">
        <input
          name="watch"
          className="input mono grow"
          aria-label="Add a watch"
          placeholder="Add a watch"
          autoComplete="off"
        />
      </form>
    </>
  );
}

function Situation(): ReactNode {
  const { stop, armed, onOldCode } = useMachine();
  if (!stop) {
    return armed
      ? "Stopping at the next form that runs: the cart may need a key."
      : "Not stopped. Step in, or step back into the past.";
  }
  const where = { breakpoint: "At a breakpoint", step: "Stopped", error: "Error" }[stop.reason];
  return (
    <span className={stop.message ? "bad" : undefined} title={stop.message}>
      {where} in tick {stop.tick}
      {stop.cart && `, in the cart ${stop.cart}`}
      {stop.message && `: ${stop.message}`}
      {onOldCode && <span className="warn"> (in code from before your last edit)</span>}
    </span>
  );
}

export function DebuggerPanel(): ReactNode {
  const stop = useMachine((machine) => machine.stop);
  const frame = useMachine((machine) => machine.frame);
  const failed = stop?.reason === "error";
  return (
    <>
      <div className="toolbar debugger-toolbar">
        <CommandButton command="deck.run" icon={Play} label="Continue" caption="Continue" disabled={!stop || failed} />
        <CommandButton command="debug.over" caption="Step over" disabled={failed} />
        <CommandButton command="debug.in" caption="Step in" disabled={failed} />
        <CommandButton command="debug.out" caption="Step out" disabled={!stop || failed} />
        <span className="debugger-gap" />
        <CommandButton command="debug.back" caption="Back" />
        <CommandButton command="debug.back-over" caption="Back over" />
        <CommandButton command="debug.reverse" caption="Run back" />
        <div className="dim" role="status">
          <Situation />
        </div>
      </div>
      <div className="debugger">
        <div className="debugger-stack">
          {stop && (
            <Column title="Call stack">
              <Calls stop={stop} />
            </Column>
          )}
          <Column title="Breakpoints">
            <BreakpointList />
          </Column>
        </div>
        <Column title="Locals">
          {stop ? (
            <ValueTree
              root={{ kind: "locals", frame }}
              empty={<p className="dim">This call has no variables yet.</p>}
            />
          ) : (
            <p className="dim">A call's variables show here at a stop.</p>
          )}
        </Column>
        <Column title="Watches">
          <Watches />
        </Column>
      </div>
    </>
  );
}
