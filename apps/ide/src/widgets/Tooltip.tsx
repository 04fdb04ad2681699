import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { Shortcut } from "./Shortcut.tsx";

const DELAY_MS = 450;
const GAP = 6;

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  children: ReactElement;
}

/** Must stand round everything that has a tooltip. */
export function TooltipProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <Radix.Provider delayDuration={DELAY_MS} disableHoverableContent>
      {children}
    </Radix.Provider>
  );
}

/** Says more about its child, on hover or keyboard focus. The child needs an accessible name of its own. */
export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root>
      <Radix.Trigger
        asChild
        onFocus={(event) => event.currentTarget.matches(":focus-visible") || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="tooltip" side="bottom" sideOffset={GAP} collisionPadding={GAP}>
          {text}
          {shortcut && <Shortcut keys={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
