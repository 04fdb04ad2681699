import { manifestOf, unlessFaulty } from "@amberdeck/emulator/cart";
import type { ReactNode } from "react";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import { type Art, type Catalog, isFileArt } from "./catalog.ts";
import { useArtChoice } from "./choice.ts";

/** Chooses whose art is listed, in a project that has several carts. */
export function CartChoice({
  catalog: { files, root },
  chosen,
}: {
  catalog: Catalog;
  chosen: Art | undefined;
}): ReactNode {
  const roots = rootsOf(files);
  if (roots.length === 1) return null;
  const nameOf = (each: string): string => unlessFaulty(() => manifestOf(files, each).name) ?? (each || "This project");
  const owner = chosen && rootOf(roots, isFileArt(chosen) ? chosen.path : chosen.file);
  return (
    <div className="toolbar">
      <label className="row">
        <span className="legend">Cart</span>
        <select
          className="input"
          value={root}
          onChange={(event) => useArtChoice.setState({ root: event.currentTarget.value, frame: 0 }, true)}
        >
          {roots.map((each) => (
            <option key={each} value={each}>
              {nameOf(each)}
            </option>
          ))}
        </select>
      </label>
      {owner !== undefined && owner !== root && (
        <span className="dim truncate">{`${chosen?.name} is included from ${nameOf(owner)}, and is changed there.`}</span>
      )}
    </div>
  );
}
