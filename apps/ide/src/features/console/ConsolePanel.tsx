import "./console.css";
import type { CallPlace } from "@amberdeck/emulator/session";
import { memo, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { type LogEntry, useLog } from "../../machine/log.ts";
import { PlaceLink } from "../../machine/PlaceLink.tsx";
import { seek } from "../../machine/transport.ts";
import { Empty, toastError } from "../../widgets/index.ts";
import { Prompt } from "./Prompt.tsx";

const PAGE = 250;
const SHOWN_CALLS = 8;
const NEAR_END_PIXELS = 24;

function Calls({ calls }: { calls: readonly CallPlace[] }): ReactNode {
  return calls
    .filter(({ file }) => !file?.startsWith("<"))
    .slice(0, SHOWN_CALLS)
    .map((call, depth) => (
      // biome-ignore lint/suspicious/noArrayIndexKey: a recursion repeats a call, so only its depth tells it apart
      <div key={depth} className="console-call dim">
        in {call.name} <PlaceLink place={call} />
      </div>
    ));
}

function Body({ entry }: { entry: LogEntry }): ReactNode {
  if (entry.kind === "error") {
    const { error } = entry;
    return (
      <>
        <PlaceLink place={error} /> {error.cart && `In the cart ${error.cart}: `}
        {error.message}
        {error.hint && <div className="console-call dim">{error.hint}</div>}
        <Calls calls={error.trace} />
      </>
    );
  }
  return (
    <>
      {entry.text}
      {entry.kind === "calls" && <Calls calls={entry.calls} />}
    </>
  );
}

const Line = memo(
  ({ entry }: { entry: LogEntry }): ReactNode => (
    <div className="console-line" data-kind={entry.kind}>
      <div className="grow">
        <Body entry={entry} />
      </div>
      {entry.kind === "print" && (
        <button
          type="button"
          className="console-tick"
          tabIndex={-1}
          aria-label={`Go to tick ${entry.tick}`}
          data-tick={entry.tick}
          onClick={() => seek(entry.tick).catch(toastError)}
        />
      )}
    </div>
  ),
);

export function ConsolePanel(): ReactNode {
  const { entries, dropped } = useLog();
  const [most, setMost] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const hidden = Math.max(0, entries.length - most);

  useLayoutEffect(() => {
    if (atEnd.current || entries.at(-1)?.kind === "entry") scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [entries]);

  return (
    <>
      <div
        ref={scroller}
        className="scroll console mono"
        role="log"
        aria-label="Console output"
        aria-live="off"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          atEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PIXELS;
        }}
      >
        {entries.length === 0 && (
          <Empty>
            What the cart writes with <code>print</code> shows here. Type Lisp below to run it in the cart.
          </Empty>
        )}
        {hidden > 0 && (
          <button type="button" className="link console-line" onClick={() => setMost(most * 4)}>
            Show more of the {hidden.toLocaleString("en")} earlier lines
          </button>
        )}
        {entries.slice(hidden).map((entry, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: this is the entry's number in the whole log, which it keeps
          <Line key={dropped + hidden + i} entry={entry} />
        ))}
      </div>
      <Prompt />
    </>
  );
}
