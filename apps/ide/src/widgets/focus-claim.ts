/** Says whether the focus may still be taken. */
export type FocusClaim = () => boolean;

/**
 * Work that takes a while and ends by moving the focus makes a claim as it starts. The claim lapses once the user has
 * gone on to something else, so that the work does not close their menu or take the keys that they are typing.
 */
export function claimFocus(): FocusClaim {
  let hasGoneOn = false;
  const lapse = (): void => {
    hasGoneOn = true;
  };
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, lapse, { capture: true, once: true });
  return () => !hasGoneOn || document.activeElement === document.body;
}
