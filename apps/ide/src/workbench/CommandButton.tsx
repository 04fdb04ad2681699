import { Dot } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button, IconButton, Tooltip } from "../widgets/index.ts";
import { commandNamed, perform } from "./commands.ts";

type Props = { command: string } & Partial<ComponentProps<typeof IconButton>>;

/** An icon button with a command's title, icon and shortcut. Pass `disabled` or `pressed` from your own state. */
export function CommandButton({ command: id, ...rest }: Props): ReactNode {
  const command = commandNamed(id);
  const { title, icon = Dot, shortcut } = command;
  return <IconButton label={title} icon={icon} shortcut={shortcut} onClick={() => perform(command)} {...rest} />;
}

type WordedProps = { command: string } & ComponentProps<typeof Button>;

/** A button that says what a command does: in `children`, or else by the command's title. */
export function WordedCommand({ command: id, children, ...rest }: WordedProps): ReactNode {
  const command = commandNamed(id);
  const { title, icon, shortcut } = command;
  const button = (
    <Button variant="quiet" icon={icon} onClick={() => perform(command)} {...rest}>
      {children ?? title}
    </Button>
  );
  return shortcut || children ? (
    <Tooltip text={title} shortcut={shortcut}>
      {button}
    </Tooltip>
  ) : (
    button
  );
}
