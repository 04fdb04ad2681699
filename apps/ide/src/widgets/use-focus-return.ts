import { useCallback, useEffect } from "react";

/**
 * Gives the focus back to `opener` the moment that a menu or a dialog has gone, unless something else has taken it, so
 * that no key is lost. The result is for `onCloseAutoFocus`, which comes later and does the same after a click outside.
 */
export function useFocusReturn(opener: Element | null): (event: Event) => void {
  const giveBack = useCallback(() => {
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  }, [opener]);
  useEffect(() => giveBack, [giveBack]);
  return (event) => {
    event.preventDefault();
    giveBack();
  };
}
