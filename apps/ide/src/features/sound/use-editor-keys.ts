import { type DOMAttributes, type RefObject, useEffect, useRef } from "react";
import { claimFocus } from "../../widgets/index.ts";
import { useSoundChoice } from "./choice.ts";

/** What takes the keys in the editor of a tune or of an effect. */
const EDITORS = ".sound-roll, .sound-lane";
const PIANOS = `${EDITORS}, .sound-piano button`;

/** Controls in which nothing is typed. */
const CONTROLS = "select, input[type=checkbox], input[type=range]";

/**
 * Gives the keys to the editor in `panel` when a sound is opened, and back to it when a control has been used with the
 * pointer, so that the letters are still a piano. A control that was reached by keyboard keeps them. The handlers go on
 * the panel.
 */
export function useEditorKeys(panel: RefObject<HTMLElement | null>): DOMAttributes<HTMLElement> {
  const { isRestored, mayFocus } = useSoundChoice();
  const pointed = useRef<Element>(undefined);
  useEffect(() => {
    if (!isRestored || !mayFocus) return;
    if (mayFocus()) panel.current?.querySelector<HTMLElement>(PIANOS)?.focus({ preventScroll: true });
    useSoundChoice.setState({ mayFocus: undefined });
  }, [panel, isRestored, mayFocus]);
  return {
    onClick({ detail, target }) {
      if (detail > 0 && (target as Element).closest(".button:not([aria-haspopup])")) {
        panel.current?.querySelector<HTMLElement>(EDITORS)?.focus();
      }
    },
    onPointerDown(event) {
      const target = event.target as Element;
      const control = target.closest("label")?.control ?? target.closest(CONTROLS);
      pointed.current = control?.matches(CONTROLS) ? control : undefined;
    },
    onBlur({ target }) {
      if (target === pointed.current) pointed.current = undefined;
    },
    onChange({ target }) {
      // A slider changes all through a drag. The claim is met after the next render, since a choice may replace the editor.
      if (target === pointed.current && !target.matches("[type=range]")) {
        useSoundChoice.setState({ mayFocus: claimFocus() });
      }
    },
    // No event tells of a list that is closed with nothing new chosen, so the next letter is passed on.
    onKeyDownCapture(event) {
      const { key, target, ctrlKey, metaKey, nativeEvent } = event;
      if (target !== pointed.current) return;
      if (key.startsWith("Arrow")) pointed.current = undefined;
      const editor = panel.current?.querySelector<HTMLElement>(PIANOS);
      if (!editor || !/^\S$/u.test(key) || ctrlKey || metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      editor.focus({ preventScroll: true });
      editor.dispatchEvent(new KeyboardEvent("keydown", nativeEvent));
    },
  };
}
