import { Slot } from "radix-ui";
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import { create } from "zustand";
import { Shortcut } from "./Shortcut.tsx";

// One tooltip serves the page. A positioning library would be a twentieth of all that the first frame may download.

const DELAY_MS = 450;
const GAP = 6;

interface Tip {
  text: ReactNode;
  shortcut?: string;
}

const useTip = create<{ shown?: Tip & { anchor: Element } }>(() => ({}));
let timer: ReturnType<typeof setTimeout> | undefined;

function hide(): void {
  clearTimeout(timer);
  if (useTip.getState().shown) useTip.setState({ shown: undefined });
}

/** Says more about its child, on hover or keyboard focus. The child needs an accessible name of its own. */
export function Tooltip({ children, ...tip }: Tip & { children: ReactElement }): ReactNode {
  const showSoon = (anchor: Element): void => {
    hide();
    timer = setTimeout(() => anchor.isConnected && useTip.setState({ shown: { ...tip, anchor } }), DELAY_MS);
  };
  return (
    <Slot.Root
      onPointerEnter={({ currentTarget }) => showSoon(currentTarget)}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && showSoon(currentTarget)}
      onPointerLeave={hide}
      onBlur={hide}
    >
      {children}
    </Slot.Root>
  );
}

export function TooltipLayer(): ReactNode {
  const shown = useTip((state) => state.shown);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(type, hide, { capture: true, passive: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => {
    if (!shown || !box.current) return;
    const { left, width, top, bottom } = shown.anchor.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = box.current;
    style.left = `${Math.max(GAP, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - GAP))}px`;
    style.top = `${bottom + GAP + offsetHeight < innerHeight ? bottom + GAP : top - GAP - offsetHeight}px`;
  }, [shown]);
  return (
    shown && (
      <div ref={box} role="tooltip" className="tooltip">
        {shown.text}
        {shown.shortcut && <Shortcut keys={shown.shortcut} />}
      </div>
    )
  );
}
