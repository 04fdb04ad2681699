import { type CartFiles, manifestOf, unlessFaulty } from "@amberdeck/emulator/cart";
import type { ReactNode } from "react";
import { rootsOf } from "../../project/cart-roots.ts";
import { useArtChoice } from "./choice.ts";

/** Chooses whose art is listed, in a project that has several carts. */
export function CartChoice({ files, root }: { files: CartFiles; root: string }): ReactNode {
  const roots = rootsOf(files);
  if (roots.length === 1) return null;
  return (
    <label className="toolbar">
      <span className="legend">Cart</span>
      <select
        className="input"
        value={root}
        onChange={(event) => useArtChoice.setState({ root: event.currentTarget.value, frame: 0 }, true)}
      >
        {roots.map((each) => (
          <option key={each} value={each}>
            {unlessFaulty(() => manifestOf(files, each).name) ?? (each || "This project")}
          </option>
        ))}
      </select>
    </label>
  );
}
