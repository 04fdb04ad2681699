import type { Span } from "../language/index.ts";
import { BUILT_IN } from "./cell.ts";
import { nameOf } from "./heap.ts";
import type { CallUnderWay, Depth } from "./reading.ts";
import type { Activation, RootStack } from "./root-stack.ts";

function placeOf({ callee, form }: Activation): Span | undefined {
  // A closure's code begins at its parameters, unless a macro put them there.
  return form.origin?.list ?? callee.car.origin?.car ?? callee.car.cdr.origin?.car;
}

/** The stack's deepest point, in the cart's own terms. */
export function depthOf({ peak, callsAtPeak, formAtPeak }: RootStack): Depth {
  // What one core function calls inside itself is none of the author's doing.
  const shown = callsAtPeak.filter(({ callee, form }) => form.mark !== BUILT_IN || callee.car.mark !== BUILT_IN);
  const calls: CallUnderWay[] = [];
  const under = shown[0]?.below ?? peak;
  if (under > 0) calls.push({ name: "top level", span: formAtPeak, times: 1, roots: under });
  shown.forEach((activation, at) => {
    const { callee, below } = activation;
    const name = callee.kind === "macro" ? `expanding ${nameOf(callee)}` : nameOf(callee);
    const span = placeOf(activation);
    const roots = (shown[at + 1]?.below ?? peak) - below;
    // Calls from one place are one line, even when they take turns with others.
    const earlier = calls.findIndex((call) => call.name === name && call.span === span);
    if (earlier < 0) calls.push({ name, span, times: 1, roots });
    else calls[earlier] = { name, span, times: calls[earlier].times + 1, roots: calls[earlier].roots + roots };
  });
  return { roots: peak, calls };
}
