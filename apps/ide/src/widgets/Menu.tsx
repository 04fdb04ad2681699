import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu as Radix } from "radix-ui";
import type { ReactElement, ReactNode } from "react";
import { Shortcut } from "./Shortcut.tsx";
import { toastError } from "./toast.ts";

interface Action {
  label: string;
  icon?: LucideIcon;
  shortcut?: string;
  hint?: string;
  checked?: boolean;
  disabled?: boolean;
  run(): unknown;
}

export type MenuItem = Action | { heading: string } | "separator";

function ActionItem({ label, icon, shortcut, hint, checked, disabled, run }: Action): ReactNode {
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

interface MenuProps {
  /** The button that opens it. */
  children: ReactElement;
  items: readonly MenuItem[];
  align?: "start" | "end";
  onOpen?(): void;
}

export function Menu({ children, items, align = "start", onOpen }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false} onOpenChange={(open) => open && onOpen?.()}>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="menu" align={align} sideOffset={4} collisionPadding={8} loop>
          {items.map((item, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: entries have no identity but their place, and no state
            <Entry key={index} item={item} />
          ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
