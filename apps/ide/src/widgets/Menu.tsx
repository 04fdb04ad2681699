import type { LucideIcon } from "lucide-react";
import { Slot } from "radix-ui";
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from "react";
import type { MenuPopup } from "./MenuPopup.tsx";
import { toastError } from "./toast.ts";

export interface MenuAction {
  label: string;
  icon?: LucideIcon;
  shortcut?: string;
  hint?: string;
  checked?: boolean;
  disabled?: boolean;
  run(): unknown;
}

export type MenuItem = MenuAction | { heading: string } | "separator";

interface MenuProps {
  /** The button that opens it. */
  children: ReactElement;
  items: readonly MenuItem[];
  align?: "start" | "end";
  onOpen?(): void;
}

/** Only the button is in the first download; the popup is loaded when it is first opened. */
export function Menu({ children, items, align = "start", onOpen }: MenuProps): ReactNode {
  const [open, setOpen] = useState<{ button: HTMLElement; Popup: typeof MenuPopup }>();
  const show = (button: HTMLElement): void => {
    onOpen?.();
    import("./MenuPopup.tsx").then((loaded) => setOpen({ button, Popup: loaded.MenuPopup }), toastError);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key !== "ArrowDown") return;
    event.preventDefault();
    show(event.currentTarget);
  };
  return (
    <>
      <Slot.Root
        aria-haspopup="menu"
        aria-expanded={open !== undefined}
        onClick={({ currentTarget }) => (open ? setOpen(undefined) : show(currentTarget))}
        onKeyDown={onKeyDown}
      >
        {children}
      </Slot.Root>
      {open && <open.Popup button={open.button} items={items} align={align} close={() => setOpen(undefined)} />}
    </>
  );
}
