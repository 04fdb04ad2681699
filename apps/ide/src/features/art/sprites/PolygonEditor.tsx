import type { ListNode } from "@amberdeck/cart-lisp/analysis/syntax";
import { type Picture, polygonPicture, polygonShape } from "@amberdeck/runtime/display";
import { Grid3x3, Minus, Plus } from "lucide-react";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { Button, NumberField } from "../../../widgets/index.ts";
import { editArt } from "../edit-art.ts";
import { Setting } from "../fields.tsx";
import { ARROWS, type Point } from "../painter/grid.ts";
import { canvasOf } from "../pictures.ts";
import type { ArtDefinition, Constants } from "../source/definitions.ts";
import { numberText } from "../source/options.ts";
import { addCorner, moveCorner, removeCorner } from "../source/polygon.ts";
import { gridOfPicture, LARGEST_SPRITE, writeFrame } from "../source/sprite-source.ts";

const FEWEST_CORNERS = 3;
/** So that a corner at each extreme still makes a picture that the editor takes. */
const FARTHEST = LARGEST_SPRITE / 2;

interface PolygonEditorProps {
  sprite: ArtDefinition;
  constants: Constants;
  clause: ListNode;
  corners: readonly Point[];
  picture: Picture;
  /** What lies under the picture. */
  children: ReactNode;
}

const flat = (corners: readonly Point[]): number[] => corners.flatMap(({ x, y }) => [x, y]);
const snapped = (value: number): number => Math.min(FARTHEST, Math.max(-FARTHEST, Math.round(value)));

/** Moves, adds and removes the corners of a `polygon` frame, over the pixels that it comes to. */
export function PolygonEditor({
  sprite,
  constants,
  clause,
  corners,
  picture,
  children,
}: PolygonEditorProps): ReactNode {
  const [chosen, choose] = useState(0);
  const [dragged, setDragged] = useState<Point>();
  const index = Math.min(chosen, corners.length - 1);
  const shown = useMemo(() => (dragged ? corners.with(index, dragged) : corners), [corners, index, dragged]);
  const pixels = useMemo(() => canvasOf(polygonPicture(flat(shown))).toDataURL(), [shown]);
  // The view follows the corners as written, so that it holds still during a drag.
  const [view, drawn] = [corners, shown].map((each) => polygonShape(flat(each)));
  const margin = Math.max(view.width, view.height, 16) / 5;
  const corner = shown[index];
  /** After a corner is added or removed, the arrows move the one that is chosen. */
  const wantsKeys = useRef(false);
  const handle = useRef<SVGCircleElement>(null);
  useEffect(() => {
    if (wantsKeys.current) handle.current?.focus();
    wantsKeys.current = false;
  });

  const move = (to: Point): void => {
    if (to.x !== corners[index].x || to.y !== corners[index].y)
      editArt(sprite, moveCorner(clause, constants, index, to));
  };
  const drag = ({ currentTarget, clientX, clientY }: PointerEvent<SVGSVGElement>): void => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const to = { x: snapped(x), y: snapped(y) };
    if (dragged && (to.x !== dragged.x || to.y !== dragged.y)) setDragged(to);
  };
  const grab = (event: PointerEvent<SVGElement>, i: number): void => {
    event.currentTarget.setPointerCapture(event.pointerId);
    choose(i);
    setDragged(corners[i]);
  };
  const drop = (): void => {
    if (dragged) move(dragged);
    setDragged(undefined);
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    move({ x: snapped(corner.x + step.x), y: snapped(corner.y + step.y) });
  };
  const add = (): void => {
    const next = corners[(index + 1) % corners.length];
    editArt(
      sprite,
      addCorner(clause, index, { x: snapped((corner.x + next.x) / 2), y: snapped((corner.y + next.y) / 2) }),
    );
    choose(index + 1);
    wantsKeys.current = true;
  };
  const remove = (): void => {
    editArt(sprite, removeCorner(clause, index));
    wantsKeys.current = true;
  };
  return (
    <div className="art-painter">
      <div className="toolbar art-brushes">
        <Setting title={`Corner ${index + 1}`}>
          {(["x", "y"] as const).map((axis) => (
            <NumberField
              key={axis}
              className="art-size"
              label={`Corner ${axis}`}
              value={Number(numberText(corner[axis]))}
              min={-FARTHEST}
              max={FARTHEST}
              step="any"
              onCommit={(value) => move({ ...corner, [axis]: value })}
            />
          ))}
        </Setting>
        <Button variant="quiet" icon={Plus} onClick={add}>
          Add a corner
        </Button>
        <Button variant="quiet" icon={Minus} disabled={corners.length <= FEWEST_CORNERS} onClick={remove}>
          Remove it
        </Button>
        <span className="grow" />
        <Button
          variant="quiet"
          icon={Grid3x3}
          onClick={() => editArt(sprite, writeFrame(clause, gridOfPicture(picture)))}
        >
          Turn into pixels
        </Button>
      </div>
      <svg
        className="art-polygon"
        role="application"
        aria-label={`Corners of ${sprite.name}`}
        viewBox={`${view.x - margin} ${view.y - margin} ${view.width + 2 * margin} ${view.height + 2 * margin}`}
        onPointerMove={drag}
        onPointerUp={drop}
        onPointerCancel={() => setDragged(undefined)}
      >
        <image href={pixels} x={drawn.x} y={drawn.y} width={drawn.width} height={drawn.height} />
        <path
          className="art-axes"
          d={`M ${-2 * FARTHEST} 0 H ${2 * FARTHEST} M 0 ${-2 * FARTHEST} V ${2 * FARTHEST}`}
        />
        <polygon points={flat(shown).join(" ")} />
        {shown.map(({ x, y }, i) => (
          // biome-ignore lint/a11y/useSemanticElements: a button cannot stand in a drawing
          <circle
            // biome-ignore lint/suspicious/noArrayIndexKey: a corner is known by its number
            key={i}
            ref={i === index ? handle : undefined}
            role="button"
            tabIndex={0}
            aria-label={`Corner ${i + 1}, at ${numberText(x)}, ${numberText(y)}`}
            aria-pressed={i === index}
            cx={x}
            cy={y}
            r={margin / 6}
            onFocus={() => choose(i)}
            onKeyDown={nudge}
            onPointerDown={(event) => grab(event, i)}
          />
        ))}
      </svg>
      {children}
    </div>
  );
}
