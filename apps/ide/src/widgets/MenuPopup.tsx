import { Check } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactNode } from "react";
import { createPortal, flushSync } from "react-dom";
import type { MenuAction, MenuItem } from "./Menu.tsx";
import { Shortcut } from "./Shortcut.tsx";
import { toastError } from "./toast.ts";
import { useFocusReturn } from "./use-focus-return.ts";

interface EntryProps<Item> {
  item: Item;
  choose(action: MenuAction): void;
}

function ActionItem({ item, choose }: EntryProps<MenuAction>): ReactNode {
  const { label, icon, shortcut, hint, checked, disabled } = item;
  const Icon = checked ? Check : icon;
  const Item = checked === undefined ? Radix.Item : Radix.CheckboxItem;
  return (
    <Item
      className="menu-item"
      disabled={disabled}
      onSelect={() => choose(item)}
      {...(checked === undefined ? {} : { checked })}
    >
      {Icon ? <Icon aria-hidden /> : <span className="lucide" />}
      <span className="grow truncate">{label}</span>
      {hint && <span className="menu-hint">{hint}</span>}
      {shortcut && <Shortcut keys={shortcut} />}
    </Item>
  );
}

function Entry({ item, choose }: EntryProps<MenuItem>): ReactNode {
  if (item === "separator") return <Radix.Separator className="menu-separator" />;
  if ("heading" in item) return <Radix.Label className="menu-heading legend">{item.heading}</Radix.Label>;
  return <ActionItem {...{ item, choose }} />;
}

interface PopupProps {
  button: HTMLElement;
  items: readonly MenuItem[];
  align: "start" | "end";
  close(): void;
}

export function MenuPopup({ button, items, align, close }: PopupProps): ReactNode {
  const { left, top, width, height } = button.getBoundingClientRect();
  const returnFocus = useFocusReturn(button);
  // The action waits for the menu to go, since it may move the focus. It waits for no timer, which input can overtake.
  const choose = ({ run }: MenuAction): void => {
    Promise.resolve()
      .then(() => flushSync(close))
      .then(run)
      .catch(toastError);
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
          <Entry key={index} {...{ item, choose }} />
        ))}
      </Radix.Content>
    </Radix.Root>,
    document.body,
  );
}
