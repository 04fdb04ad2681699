import { Tabs as Radix } from "radix-ui";
import { Activity, type ReactNode, useState } from "react";

interface Tab {
  id: string;
  title: ReactNode;
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  value: string;
  onChange(id: string): void;
  /** Shown at the far end of the strip. */
  actions?: ReactNode;
}

/** A tab is mounted when first shown. While hidden it keeps its state, and its effects are stopped. */
export function Tabs({ label, tabs, value, onChange, actions }: TabsProps): ReactNode {
  const [seen, setSeen] = useState<readonly string[]>([]);
  if (!seen.includes(value)) setSeen([...seen, value]);
  return (
    <Radix.Root className="tabs" value={value} onValueChange={onChange}>
      <div className="tabs-strip">
        <Radix.List className="tabs-list" aria-label={label}>
          {tabs.map(({ id, title }) => (
            <Radix.Trigger key={id} value={id} className="tab legend">
              {title}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {actions}
      </div>
      {tabs.map(({ id, content }) => (
        <Radix.Content key={id} value={id} className="tabs-content" forceMount hidden={id !== value}>
          {seen.includes(id) && <Activity mode={id === value ? "visible" : "hidden"}>{content}</Activity>}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
