import { p, scopeForm } from "../declare/index.ts";

export const SCOPE_VERBS = [
  scopeForm({
    name: "with-clip",
    points: [p.point(), p.point("w", "h")],
    where: "drawing",
    doc: "Runs the body, and keeps all that it draws inside a rectangle. The camera moves the rectangle like anything else that is drawn. A clip inside another shows what the two have in common. It gives the body's value.",
    example: { code: "(defsprite sun (disc 40))\n(with-clip 0 0 120 56\n  (draw-sprite 'sun 20 16))" },
    run: ({ deck }, [at, size], body) =>
      deck.screen.display.composer.clipped(
        Math.floor(at.x),
        Math.floor(at.y),
        Math.floor(size.x),
        Math.floor(size.y),
        body,
      ),
  }),
  scopeForm({
    name: "with-camera",
    points: [p.point()],
    where: "drawing",
    doc: "Runs the body with the camera moved by (x, y), so that what it draws lands that much further left and up. It adds to `set-camera` and to any `with-camera` around it, and does not move cells. It gives the body's value.",
    example: {
      code: '(draw-text "HERE" 16 16 \'scale 2)\n(with-camera -80 -24\n  (draw-text "HERE" 16 16 \'scale 2))',
    },
    run: ({ deck }, [{ x, y }], body) => deck.screen.display.composer.pen.shifted(Math.floor(x), Math.floor(y), body),
  }),
];
