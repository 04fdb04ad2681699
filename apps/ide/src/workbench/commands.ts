import type { MenuItem } from "../widgets/index.ts";
import { toastError } from "../widgets/toast.ts";
import type { Command } from "./feature.ts";
import { declared } from "./registry.ts";

export function commandNamed(id: string): Command {
  const command = declared("commands").find((other) => other.id === id);
  if (!command) throw new Error(`No feature declares the command ${id}.`);
  return command;
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}

export async function perform(command: Command): Promise<void> {
  try {
    if (isEnabled(command)) await command.run();
  } catch (error) {
    toastError(error);
  }
}

export function runCommand(id: string): Promise<void> {
  return perform(commandNamed(id));
}

/** A command as an entry of a `Menu`. */
export function commandItem(id: string): MenuItem {
  const command = commandNamed(id);
  const { title, icon, shortcut } = command;
  return { label: title, icon, shortcut, disabled: !isEnabled(command), run: () => perform(command) };
}
