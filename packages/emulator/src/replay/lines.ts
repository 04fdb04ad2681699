import { type Action, ActionError, readAction } from "../session/actions.ts";
import { type Check, LAST_TICK, type ReplayLine, type When } from "./replay.ts";
import type { Written } from "./written.ts";

const TICK_RANGE = [0, LAST_TICK] as const;
const SHOT_NAME = /^(?!\.)[^/\\:*?"<>|\p{Cc}]{1,100}$/u;

export function readActionsAt(form: Written): Action[] {
  try {
    return readAction(form.value, ["expect", "shot"]);
  } catch (error) {
    throw error instanceof ActionError ? form.error(error.message) : error;
  }
}

function readCheck(form: Written): Check {
  const { place } = form;
  if (form.head === "expect") return { kind: "expect", code: form.args("(expect EXPR)", 1)[0].text, place };
  const [written] = form.args('(shot "NAME")', 1);
  const name = written.string("a shot's name");
  if (!SHOT_NAME.test(name)) {
    throw written.error(
      `a shot's name becomes a file's: up to 100 characters, no leading dot, and none of / \\ : * ? " < > |`,
    );
  }
  return { kind: "shot", name, place };
}

function readWhen(form: Written): [When, Written[]] {
  switch (form.head) {
    case "at": {
      const [tick, ...rest] = form.args("(at TICK ...)", 1, Infinity);
      return [{ kind: "at", tick: tick.whole("a tick", TICK_RANGE) }, rest];
    }
    case "after": {
      const [ticks, ...rest] = form.args("(after TICKS ...)", 1, Infinity);
      return [{ kind: "after", ticks: ticks.whole("a count of ticks", TICK_RANGE) }, rest];
    }
    case "until": {
      const [test, ticks, ...rest] = form.args("(until EXPR TICKS ...)", 2, Infinity);
      return [{ kind: "until", code: test.text, ticks: ticks.whole("a count of ticks", TICK_RANGE) }, rest];
    }
    default:
      throw form.unexpected("(at TICK ...), (after TICKS ...) or (until EXPR TICKS ...)");
  }
}

/** Gathers a replay's lines. Those that fall on one tick are joined, so that it takes the input of all of them. */
export class LineReader {
  readonly lines: (ReplayLine & { actions: Action[]; checks: Check[] })[] = [];
  /** The earliest tick that the last line can fall on, and whether it is sure to. */
  private tick = 0;
  private exact = true;

  add(form: Written): void {
    const [when, rest] = readWhen(form);
    const isCheck = ({ head }: Written): boolean => head === "expect" || head === "shot";
    const actions = rest.filter((each) => !isCheck(each)).flatMap(readActionsAt);
    const checks = rest.filter(isCheck).map(readCheck);
    const tick = when.kind === "at" ? when.tick : when.kind === "after" ? this.tick + when.ticks : this.tick;
    if (tick < this.tick)
      throw form.error(`tick ${tick} is earlier than the line before, which is at tick ${this.tick}`);
    if (tick > LAST_TICK) throw form.error(`a replay may run to tick ${LAST_TICK}`);
    if (tick === 0 && this.exact && when.kind !== "until" && actions.length > 0) {
      throw form.error("tick 0 is loading and takes no input; the first tick that does is 1");
    }
    const last = this.lines.at(-1);
    const sameTick = tick === this.tick && (when.kind === "after" || (when.kind === "at" && this.exact));
    if (last && sameTick) {
      for (const action of actions) last.actions.push(action);
      for (const check of checks) last.checks.push(check);
    } else {
      this.lines.push({ when, actions, checks, place: form.place });
    }
    this.tick = tick;
    if (when.kind !== "after") this.exact = when.kind === "at";
  }
}
