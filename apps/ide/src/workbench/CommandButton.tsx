import { Dot } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { IconButton } from "../widgets/index.ts";
import { commandNamed, perform } from "./commands.ts";

type Props = { command: string } & Partial<ComponentProps<typeof IconButton>>;

/** An icon button with a command's title, icon and shortcut. Pass `disabled` or `pressed` from your own state. */
export function CommandButton({ command: id, ...rest }: Props): ReactNode {
  const command = commandNamed(id);
  const { title, icon = Dot, shortcut } = command;
  return <IconButton label={title} icon={icon} shortcut={shortcut} onClick={() => perform(command)} {...rest} />;
}
