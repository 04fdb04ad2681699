/** The character that is printed on each physical key of this keyboard, by `KeyboardEvent.code`. */
export type KeyboardLayout = ReadonlyMap<string, string>;

const NAMES: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Quote: "'",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Minus: "-",
  Equal: "=",
};

/** A key's name as its owner knows it: `KeyQ` is A on an AZERTY keyboard. The digit row is known by its digits. */
export function keyName(code: string, layout?: KeyboardLayout): string {
  const printed = code.startsWith("Digit") ? undefined : layout?.get(code)?.toUpperCase();
  return printed ?? NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num ");
}

/**
 * Only some browsers reveal the keyboard's layout, and none does inside a frame from another site. Without a layout,
 * keys have their QWERTY names.
 */
export async function keyboardLayout(): Promise<KeyboardLayout | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyboardLayout> } };
  return keyboard?.getLayoutMap().catch(() => undefined);
}
