import type { Instruction, Op } from "../compile/instruction.ts";
import type { Machine } from "../machine.ts";
import { Closure, type FixedRun, Native } from "../procedures.ts";
import { identical, Matrix, PAIR_BYTES, Pair, type Value, Vector } from "../values.ts";
import type { Env } from "./env.ts";
import { makeClosure, slowPath } from "./slow-path.ts";

/** Comparing strings longer than this is work to be charged for. */
const SHORT_STRING = 64;

/**
 * Runs from `stack.at` to a Halt.
 *
 * The shape is for the engine's sake. Each case handles only the usual types and continues; anything else breaks out to
 * the one slow path at the bottom, which keeps the function small enough to optimise well. The cases are literals, which
 * `satisfies` checks against Op, because only literals compile to a jump table. `ins`, `base` and `fuel` live in machine
 * registers, so they are written back before any call that may look at them or throw, and `fuel` is read again after.
 * `| 0` spares each index an overflow check. Where one type is expected, reading its field or its constructor takes a
 * few machine instructions and `instanceof` takes twenty.
 */
export function interpret(machine: Machine): void {
  const { stack, steps, memory, history } = machine;
  const { registers: r, calls } = stack;
  let ins: Instruction = stack.at;
  let base = stack.base | 0;
  let fuel = steps.fuel | 0;

  for (;;) {
    fuel = (fuel - ins.cost) | 0;
    if (fuel < 0) {
      stack.at = ins;
      stack.base = base;
      steps.fuel = fuel;
      steps.refuel();
      fuel = steps.fuel | 0;
    }
    switch (ins.op) {
      case 0 satisfies Op.Nop:
        ins = ins.next;
        continue;
      case 2 satisfies Op.Move:
        r[(base + ins.a) | 0] = r[(base + ins.b) | 0];
        ins = ins.next;
        continue;
      case 1 satisfies Op.Load:
        r[(base + ins.a) | 0] = ins.cell.value;
        ins = ins.next;
        continue;
      case 4 satisfies Op.SetGlobal: {
        const symbol = ins.cell;
        if (symbol.stamp < history.gate) history.noteWrite(symbol, undefined);
        symbol.value = r[(base + ins.b) | 0];
        symbol.bound = true;
        ins = ins.next;
        continue;
      }
      case 5 satisfies Op.GetOuter: {
        let env = (r[(base - 1) | 0] as Closure).env as Env;
        for (let links = ins.c; links > 0; links--) env = env.parent as Env;
        r[(base + ins.a) | 0] = env.slots[env.offset + ins.d];
        ins = ins.next;
        continue;
      }
      case 6 satisfies Op.SetOuter: {
        let env = (r[(base - 1) | 0] as Closure).env as Env;
        for (let links = ins.c; links > 0; links--) env = env.parent as Env;
        if (env.stamp < history.gate) history.noteWrite(env, ins.d);
        env.slots[env.offset + ins.d] = r[(base + ins.b) | 0];
        ins = ins.next;
        continue;
      }
      case 7 satisfies Op.HeadGlobal: {
        const head = ins.cell.value;
        r[(base + ins.a) | 0] = head;
        if (!(head instanceof Closure || (head instanceof Native && head.type !== "prim"))) break;
        ins = ins.next;
        continue;
      }
      case 8 satisfies Op.Head: {
        const head = r[(base + ins.b) | 0];
        r[(base + ins.a) | 0] = head;
        if (!(head instanceof Closure || (head instanceof Native && head.type !== "prim"))) break;
        ins = ins.next;
        continue;
      }
      case 3 satisfies Op.CallGlobal:
      case 9 satisfies Op.Call: {
        const slot = (base + ins.a) | 0;
        let callee: Value;
        if (ins.op === (3 satisfies Op.CallGlobal)) {
          for (let atom = ins.atoms; atom !== undefined; atom = atom.next) {
            r[(base + atom.to) | 0] = atom.from < 0 ? atom.cell.value : r[(base + atom.from) | 0];
          }
          callee = r[slot] = ins.cell.value;
        } else {
          callee = r[slot];
        }
        if (callee instanceof Closure) {
          const { proto } = callee;
          const { depth } = stack;
          if (proto.readyFor !== ins.c || depth >= stack.quietDepth || ((slot + proto.frameSize) | 0) >= r.length)
            break;
          calls[depth] = ins;
          stack.depth = (depth + 1) | 0;
          base = (slot + 1) | 0;
          ins = proto.entry;
          continue;
        }
        if (!(callee instanceof Native) || ins.c > callee.evaluated) break;
        stack.at = ins;
        stack.base = base;
        steps.fuel = (fuel - callee.steps) | 0;
        r[slot] = callee.run(r, (slot + 1) | 0, ins.c, machine);
        fuel = steps.fuel | 0;
        ins = ins.next;
        continue;
      }
      case 10 satisfies Op.Return: {
        if (stack.openAt >= base) stack.close(base);
        r[(base - 1) | 0] = r[(base + ins.b) | 0];
        const call = calls[--stack.depth];
        base = (base - call.a - 1) | 0;
        ins = call.next;
        continue;
      }
      case 11 satisfies Op.Leave:
        if (stack.openAt >= base + ins.c) stack.close(base + ins.c);
        r[(base + ins.a) | 0] = r[(base + ins.b) | 0];
        ins = ins.next;
        continue;
      case 12 satisfies Op.Halt:
        stack.base = base;
        steps.fuel = fuel;
        return;
      case 13 satisfies Op.Fixed: {
        const { b, c, d, e } = ins;
        stack.at = ins;
        stack.base = base;
        steps.fuel = fuel;
        r[(base + ins.a) | 0] = (ins.native.fixed as FixedRun)(
          machine,
          (b < 0 ? undefined : r[(base + b) | 0]) as Value,
          (c < 0 ? undefined : r[(base + c) | 0]) as Value,
          (d < 0 ? undefined : r[(base + d) | 0]) as Value,
          (e < 0 ? undefined : r[(base + e) | 0]) as Value,
        );
        fuel = steps.fuel | 0;
        ins = ins.next;
        continue;
      }
      case 14 satisfies Op.Variadic:
        stack.at = ins;
        stack.base = base;
        steps.fuel = fuel;
        r[(base + ins.a) | 0] = ins.native.run(r, base + ins.b, ins.c, machine);
        fuel = steps.fuel | 0;
        ins = ins.next;
        continue;
      case 15 satisfies Op.Closure:
        stack.at = ins;
        stack.base = base;
        steps.fuel = fuel;
        r[(base + ins.a) | 0] = makeClosure(machine, ins);
        fuel = steps.fuel | 0;
        ins = ins.next;
        continue;
      case 16 satisfies Op.Test:
        ins = r[(base + ins.b) | 0] !== null ? ins.next : ins.alt;
        continue;
      case 40 satisfies Op.TestK:
        ins = ins.cell.value !== null ? ins.next : ins.alt;
        continue;
      case 17 satisfies Op.Less: {
        const x = r[(base + ins.b) | 0];
        const y = r[(base + ins.c) | 0];
        if (typeof x !== "number" || typeof y !== "number") break;
        ins = x < y ? ins.next : ins.alt;
        continue;
      }
      case 18 satisfies Op.LessK: {
        const x = r[(base + ins.b) | 0];
        const y = ins.cell.value;
        if (typeof x !== "number" || typeof y !== "number") break;
        ins = x < y ? ins.next : ins.alt;
        continue;
      }
      case 19 satisfies Op.LessEq: {
        const x = r[(base + ins.b) | 0];
        const y = r[(base + ins.c) | 0];
        if (typeof x !== "number" || typeof y !== "number") break;
        ins = x <= y ? ins.next : ins.alt;
        continue;
      }
      case 20 satisfies Op.LessEqK: {
        const x = r[(base + ins.b) | 0];
        const y = ins.cell.value;
        if (typeof x !== "number" || typeof y !== "number") break;
        ins = x <= y ? ins.next : ins.alt;
        continue;
      }
      case 21 satisfies Op.Is: {
        const x = r[(base + ins.b) | 0];
        if (typeof x === "string" && x.length > SHORT_STRING) {
          fuel -= x.length >> 6;
          steps.overhead += x.length >> 6;
        }
        ins = identical(x, r[(base + ins.c) | 0]) ? ins.next : ins.alt;
        continue;
      }
      case 22 satisfies Op.IsK:
        ins = identical(ins.cell.value, r[(base + ins.b) | 0]) ? ins.next : ins.alt;
        continue;
      case 23 satisfies Op.IsPair:
        ins = r[(base + ins.b) | 0] instanceof Pair ? ins.next : ins.alt;
        continue;
      case 24 satisfies Op.Number: {
        const x = r[(base + ins.b) | 0];
        if (typeof x !== "number") break;
        r[(base + ins.a) | 0] = x;
        ins = ins.next;
        continue;
      }
      case 25 satisfies Op.Add: {
        const x = r[(base + ins.b) | 0];
        const y = r[(base + ins.c) | 0];
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x + y);
        ins = ins.next;
        continue;
      }
      case 26 satisfies Op.AddK: {
        const x = r[(base + ins.b) | 0];
        const y = ins.cell.value;
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x + y);
        ins = ins.next;
        continue;
      }
      case 27 satisfies Op.Sub: {
        const x = r[(base + ins.b) | 0];
        const y = r[(base + ins.c) | 0];
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x - y);
        ins = ins.next;
        continue;
      }
      case 28 satisfies Op.SubK: {
        const x = r[(base + ins.b) | 0];
        const y = ins.cell.value;
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x - y);
        ins = ins.next;
        continue;
      }
      case 29 satisfies Op.Mul: {
        const x = r[(base + ins.b) | 0];
        const y = r[(base + ins.c) | 0];
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x * y);
        ins = ins.next;
        continue;
      }
      case 30 satisfies Op.MulK: {
        const x = r[(base + ins.b) | 0];
        const y = ins.cell.value;
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x * y);
        ins = ins.next;
        continue;
      }
      case 31 satisfies Op.Div: {
        const x = r[(base + ins.b) | 0];
        const y = r[(base + ins.c) | 0];
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x / y);
        ins = ins.next;
        continue;
      }
      case 32 satisfies Op.DivK: {
        const x = r[(base + ins.b) | 0];
        const y = ins.cell.value;
        if (typeof x !== "number" || typeof y !== "number") break;
        r[(base + ins.a) | 0] = Math.fround(x / y);
        ins = ins.next;
        continue;
      }
      case 33 satisfies Op.Car: {
        const pair = r[(base + ins.b) | 0];
        const half = pair === null ? null : (pair as Partial<Pair>).car;
        if (half === undefined) break;
        r[(base + ins.a) | 0] = half;
        ins = ins.next;
        continue;
      }
      case 34 satisfies Op.Cdr: {
        const pair = r[(base + ins.b) | 0];
        const half = pair === null ? null : (pair as Partial<Pair>).cdr;
        if (half === undefined) break;
        r[(base + ins.a) | 0] = half;
        ins = ins.next;
        continue;
      }
      case 35 satisfies Op.Cons:
        if (memory.room < PAIR_BYTES) break;
        memory.room -= PAIR_BYTES;
        r[(base + ins.a) | 0] = new Pair(r[(base + ins.b) | 0], r[(base + ins.c) | 0]);
        ins = ins.next;
        continue;
      case 39 satisfies Op.VectorRefK:
      case 36 satisfies Op.VectorRef: {
        const vector = ins.b < 0 ? ins.cell.value : r[(base + ins.b) | 0];
        const index = r[(base + ins.c) | 0];
        if (vector === null || vector.constructor !== Vector || typeof index !== "number") break;
        const i = index | 0;
        if (i !== index || i < 0 || i >= vector.items.length) break;
        r[(base + ins.a) | 0] = vector.items[i];
        ins = ins.next;
        continue;
      }
      case 37 satisfies Op.VectorSet: {
        const vector = r[(base + ins.b) | 0];
        const index = r[(base + ins.c) | 0];
        if (vector === null || vector.constructor !== Vector || typeof index !== "number") break;
        const i = index | 0;
        if (i !== index || i < 0 || i >= vector.items.length) break;
        if (vector.stamp < history.gate) history.noteWrite(vector, i);
        r[(base + ins.a) | 0] = vector.items[i] = r[(base + ins.d) | 0];
        ins = ins.next;
        continue;
      }
      case 38 satisfies Op.MatrixRef: {
        const matrix = r[(base + ins.b) | 0];
        const row = r[(base + ins.c) | 0];
        const col = r[(base + ins.d) | 0];
        if (matrix === null || matrix.constructor !== Matrix || typeof row !== "number" || typeof col !== "number")
          break;
        const y = row | 0;
        const x = col | 0;
        if (y !== row || x !== col || y < 0 || x < 0 || y >= matrix.rows || x >= matrix.cols) break;
        r[(base + ins.a) | 0] = matrix.items[y * matrix.cols + x];
        ins = ins.next;
        continue;
      }
    }
    stack.at = ins;
    stack.base = base;
    steps.fuel = fuel;
    ins = slowPath(machine, ins);
    base = stack.base | 0;
    fuel = steps.fuel | 0;
  }
}
