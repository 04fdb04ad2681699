import { Tooltip as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { Shortcut } from "./Shortcut.tsx";

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  children: ReactElement;
}

export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Radix.Root disableHoverableContent>
      <Radix.Trigger
        asChild
        // Focus that a closing menu or dialog hands back after a click is no request for help.
        onFocus={(event) => event.currentTarget.matches(":focus-visible") || event.preventDefault()}
      >
        {children}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="tooltip" sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <Shortcut keys={shortcut} />}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
