import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import type { MenuAction, MenuItem } from "./Menu.tsx";
import { Shortcut } from "./Shortcut.tsx";
import { toastError } from "./toast.ts";

function ActionItem({ label, icon, shortcut, hint, checked, disabled, run }: MenuAction): ReactNode {
  const Icon = checked ? Check : icon;
  const Item = checked === undefined ? Radix.Item : Radix.CheckboxItem;
  // An action runs once the menu has handed the focus back, since the action may want to move it.
  const select = (): unknown => setTimeout(() => Promise.resolve().then(run).catch(toastError));
  return (
    <Item className="menu-item" disabled={disabled} onSelect={select} {...(checked === undefined ? {} : { checked })}>
      {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
      <span className="grow truncate">{label}</span>
      {hint && <span className="menu-hint">{hint}</span>}
      {shortcut && <Shortcut keys={shortcut} />}
    </Item>
  );
}

function Entry({ item }: { item: MenuItem }): ReactNode {
  if (item === "separator") return <Radix.Separator className="menu-separator" />;
  if ("heading" in item) return <Radix.Label className="menu-heading legend">{item.heading}</Radix.Label>;
  return <ActionItem {...item} />;
}

interface PopupProps {
  button: HTMLElement;
  items: readonly MenuItem[];
  align: "start" | "end";
  close(): void;
}

export function MenuPopup({ button, items, align, close }: PopupProps): ReactNode {
  const { left, top, width, height } = button.getBoundingClientRect();
  const returnFocus = (event: Event): void => {
    event.preventDefault();
    if (document.activeElement === document.body) button.focus();
  };
  return createPortal(
    <Radix.Root open modal={false} onOpenChange={close}>
      {/* The library places a menu by its own trigger, so an unseen one lies over the real button. */}
      <Radix.Trigger asChild>
        <span style={{ position: "fixed", left, top, width, height, visibility: "hidden" }} />
      </Radix.Trigger>
      <Radix.Content
        className="menu"
        align={align}
        sideOffset={4}
        collisionPadding={8}
        loop
        aria-labelledby={undefined}
        aria-label={button.ariaLabel ?? button.textContent}
        onInteractOutside={(event) => button.contains(event.target as Node) && event.preventDefault()}
        onCloseAutoFocus={returnFocus}
      >
        {items.map((item, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: entries have no identity but their place, and no state
          <Entry key={index} item={item} />
        ))}
      </Radix.Content>
    </Radix.Root>,
    document.body,
  );
}
