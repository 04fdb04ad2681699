import { GESTURES, SURFACE_KINDS, type SurfaceCommand, type SurfaceDef, type SurfaceKind } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { CART_KEYS } from "@amberdeck/runtime/input";
import { type ByteString, toText } from "@amberdeck/runtime/text";
import { Pair } from "../../language/index.ts";
import { Arguments, clause, defForm, type Param, p, part } from "../declare/index.ts";

const PIXEL_KINDS: readonly SurfaceKind[] = ["tactical", "experience"];
const COMMAND_KINDS: readonly SurfaceKind[] = ["mode", "tactical"];

const key = p.choice("key", CART_KEYS, "one of the cart's keys, such as EVAL or PAD-2");
const gesture = p.optional(p.choice("gesture", GESTURES), "tap");

const binding: Param<Pick<SurfaceCommand, "key" | "gesture" | "repeats">> = {
  signature: { ...key.signature, type: "any" },
  read(args, cx) {
    const written = args.next("key");
    const words = Arguments.of(written instanceof Pair ? cx.machine.items(written) : [written]);
    const [pressed, how] = [key.read(words, cx), gesture.read(words, cx)];
    if (words.hasMore) throw new DeckFault("a key is KEY, (KEY double-tap), (KEY long-press) or (KEY repeat)");
    return how === "repeat" ? { key: pressed, gesture: "tap", repeats: true } : { key: pressed, gesture: how };
  },
};

const title = clause({
  name: "title",
  parts: [part.value(p.string("text"))],
  doc: "Shown in row 0. Without it, the surface's name is.",
});
const outcome = clause({
  name: "outcome",
  parts: [part.quoted(p.symbol("schema", "schema"))],
  doc: "The `defoutcome` that `resolve` is checked against.",
});
const transition = clause({
  name: "transition",
  parts: [part.quoted(p.choice("style", ["none", "dither"]))],
  doc: "With `none`, pushing and popping this surface plays no transition.",
});
const seeThrough = clause({
  name: "see-through",
  parts: [],
  doc: "The surface beneath stays on show, as it was last drawn, and this one is painted over it.",
});
const hears = clause({
  name: "hears",
  parts: [part.quoted(p.rest(p.symbol("topic")))],
  repeats: true,
  doc: "While the surface is open, these events cross to its cart from the cart that pushed it.",
});
const tells = clause({
  name: "tells",
  parts: [part.quoted(p.rest(p.symbol("topic")))],
  repeats: true,
  doc: "While the surface is open, these events cross from its cart to the cart that pushed it.",
});
const offer = clause({
  name: "offer",
  parts: [],
  clauses: [hears, tells],
  doc: "Lets a cart that uses this one push the surface, as `CART/SURFACE`.",
});
const onEnter = clause({ name: "on-enter", parts: [part.handler("args")], doc: "Runs when the surface is pushed." });
const onExit = clause({
  name: "on-exit",
  parts: [part.handler()],
  doc: "Runs when the surface pops, whether it resolved or was cancelled.",
});
const onEvent = clause({
  name: "on-event",
  parts: [part.handler("topic", "payload")],
  doc: "Hears each bus event while the surface is on top, after the listeners.",
});
const onDraw = clause({
  name: "on-draw",
  parts: [part.handler()],
  doc: "Paints the content area, from clear, through the camera.",
});
const onHud = clause({
  name: "on-hud",
  parts: [part.handler()],
  kinds: PIXEL_KINDS,
  doc: "Paints over the scene and its fade, without the camera.",
});
const command = clause({
  name: "command",
  parts: [part.quoted(binding), part.lazy("label"), part.body()],
  repeats: true,
  kinds: COMMAND_KINDS,
  doc: "Runs the body on a key, or on `(KEY double-tap)` or `(KEY long-press)`. With `(KEY repeat)` it runs on the press, and again while the key is held. The label is evaluated anew for each redraw and press: row 74 shows it, and nil disables the command.",
});
const onKey = clause({
  name: "on-key",
  parts: [part.handler("key", "class", "ms")],
  kinds: COMMAND_KINDS,
  doc: "Gets each press that no enabled command takes. `class` is `tap`, and `ms` is the tick times 50.",
});
const control = clause({
  name: "control",
  parts: [part.quoted(p.symbol("name")), part.value(p.string("label")), part.quoted(p.rest(key))],
  repeats: true,
  kinds: ["experience"],
  doc: "Names what the keys do, for `held?`, `pressed?` and `released?`. Row 74 shows the label.",
});
const onTick = clause({ name: "on-tick", parts: [part.handler()], kinds: ["experience"], doc: "Runs once a tick." });

export const defsurface = defForm({
  name: "defsurface",
  defines: "surface",
  parts: [part.quoted(p.choice("kind", SURFACE_KINDS))],
  clauses: [
    title,
    offer,
    outcome,
    transition,
    seeThrough,
    onEnter,
    onExit,
    onEvent,
    onDraw,
    onHud,
    command,
    onKey,
    control,
    onTick,
  ],
  doc: "Defines a surface. A `mode` is made of cells and a `tactical` of pixels, and both run only on events. An `experience` is made of pixels, and runs every tick.",
  example: {
    code: `(defsurface door tactical
  (title "DOOR")
  (command EVAL "KNOCK" (notify "WHO IS IT?"))
  (command BACK "LEAVE" (pop-surface))
  (on-draw () (draw-panel 312 192 400 200 "DOOR")))`,
  },
  define({ cart }, form) {
    const [name, kind] = form.args;
    if (name === "root") throw new DeckFault("root is the system's surface; choose another name");
    for (const each of form.clauses) {
      const { kinds, name: clauseName } = each.def;
      if (kinds && !kinds.includes(kind)) {
        throw each.error(
          `${clauseName} belongs to ${kinds.join(" and ")} surfaces, and ${toText(name)} is a ${kind} surface`,
        );
      }
    }
    const controlNames = new Set<ByteString>();
    const controls = form.all(control).map((each) => {
      const [name, label, keys] = each.args;
      if (keys.length === 0) throw each.error(`the control ${toText(name)} has no key`);
      if (controlNames.has(name)) throw each.error(`the control ${toText(name)} is given twice`);
      controlNames.add(name);
      return { name, label, keys: [...new Set(keys)] };
    });
    const schema = form.one(outcome);
    const offered = form.one(offer);
    const topics = (crossing: typeof hears): Set<ByteString> =>
      new Set(offered?.all(crossing).flatMap(({ args }) => args[0]));
    const def: SurfaceDef = {
      name,
      kind,
      title: form.one(title)?.args[0] ?? name,
      offer: offered ? { hears: topics(hears), tells: topics(tells) } : null,
      outcome: schema?.args[0] ?? null,
      transition: form.one(transition)?.args[0] !== "none",
      seeThrough: Boolean(form.one(seeThrough)),
      onEnter: form.one(onEnter)?.args[0] ?? null,
      onExit: form.one(onExit)?.args[0] ?? null,
      onEvent: form.one(onEvent)?.args[0] ?? null,
      onDraw: form.one(onDraw)?.args[0] ?? null,
      onHud: form.one(onHud)?.args[0] ?? null,
      onKey: form.one(onKey)?.args[0] ?? null,
      onTick: form.one(onTick)?.args[0] ?? null,
      commands: form.all(command).map(({ args: [bound, label, run] }) => ({ ...bound, label, run })),
      controls,
    };
    cart.defs.surface.set(name, Object.freeze(def));
    return () => schema?.blame(() => cart.defs.schema.get(schema.args[0]));
  },
  remove: ({ cart }, name) => cart.defs.surface.delete(name),
});
