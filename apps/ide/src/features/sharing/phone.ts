import { hasLink } from "../../project/opening.ts";

/** With this in its query, a link opens in the IDE on any screen. */
export const IDE_OPTION = "ide";

const PHONE = "(max-width: 600px), (pointer: coarse) and (max-height: 500px)";

/** Whether the address holds a shared cart, on a screen where it is better played than edited. */
export function isLinkOnPhone(): boolean {
  return hasLink() && matchMedia(PHONE).matches && !new URLSearchParams(location.search).has(IDE_OPTION);
}
