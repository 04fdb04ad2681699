import { placeText } from "@amberdeck/emulator/cart";
import { CircleX, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Marker, openPlace, problemsIn, useEditor } from "../../editor/index.ts";
import { Empty } from "../../widgets/index.ts";

const LOOKS = {
  error: { rank: 0, Icon: CircleX, tone: "bad" },
  warning: { rank: 1, Icon: TriangleAlert, tone: "warn" },
  info: { rank: 2, Icon: Info, tone: "dim" },
};

const inOrder = (a: Marker, b: Marker): number =>
  LOOKS[a.severity].rank - LOOKS[b.severity].rank || a.file.localeCompare(b.file) || a.line - b.line;

export function Problems(): ReactNode {
  const all = problemsIn({ markers: useEditor((state) => state.markers) });
  const markers = new Map(all.sort(inOrder).map((marker) => [`${placeText(marker)} ${marker.message}`, marker]));
  if (markers.size === 0) return <Empty>No problems. Mistakes in the cart are listed here as you type.</Empty>;
  return (
    <ul className="list" aria-label="Problems">
      {[...markers].map(([key, marker]) => {
        const { Icon, tone } = LOOKS[marker.severity];
        return (
          <li key={key}>
            <button type="button" className="list-item" onClick={() => openPlace(marker)}>
              <Icon className={tone} role="img" aria-label={marker.severity} />
              <span className="grow">{marker.message}</span>
              <span className="mono dim">{placeText(marker)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
