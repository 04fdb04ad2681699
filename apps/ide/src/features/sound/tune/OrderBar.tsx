import { ChevronDown, Plus, Repeat } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { askText, Button, Menu, type MenuItem } from "../../../widgets/index.ts";
import { changeTune } from "../changes.ts";
import { useSoundChoice } from "../choice.ts";
import { useStepPlaying } from "../Playhead.tsx";
import { nameProblem } from "../source/definitions.ts";
import { changed, lengthOf, type Tune, UNNAMED } from "../source/model.ts";
import {
  type Addition,
  inserted,
  loopOf,
  orderOf,
  removed,
  renamed,
  reordered,
  startsOf,
  withLoop,
  withPattern,
} from "./order.ts";
import type { Sheet } from "./use-roll.ts";

/** A menu lists no more patterns than this. */
const MOST_LISTED = 40;

/** Changes the order, and shows a place in it. */
function rearrange({ sound }: Sheet, place: number, change: (tune: Tune) => Tune): void {
  changeTune(sound, change);
  useSoundChoice.setState({ place });
}

function additions(sheet: Sheet): MenuItem[] {
  const { place, tune } = sheet;
  const item = (label: string, addition: Addition): MenuItem => ({
    label,
    run: () => rearrange(sheet, place + 1, (now) => inserted(now, place, addition)),
  });
  return [
    item("A blank pattern", "blank"),
    item("A copy of this pattern", "copy"),
    "separator",
    ...tune.patterns.slice(0, MOST_LISTED).map(({ name }) => item(`${name || "This pattern"} again`, { again: name })),
  ];
}

async function rename({ sound, tune, pattern }: Sheet): Promise<void> {
  const others = tune.patterns.filter((each) => each !== pattern);
  const name = await askText({
    title: "Rename the pattern",
    label: "Name",
    initial: pattern.name,
    confirm: "Rename",
    check: (text) => nameProblem(text, others),
  });
  if (name !== undefined) changeTune(sound, (now) => renamed(now, pattern.name, name));
}

function patternItems(sheet: Sheet): MenuItem[] {
  const { sound, tune, pattern, place } = sheet;
  const last = orderOf(tune).length - 1;
  const move = (label: string, to: number): MenuItem => ({
    label,
    disabled: to < 0 || to > last,
    run: () => rearrange(sheet, to, (now) => reordered(now, place, to)),
  });
  const bpm = pattern.settings.bpm ? undefined : tune.settings.bpm;
  return [
    {
      label: "Loop back to here",
      checked: loopOf(tune) === place,
      run: () => changeTune(sound, (now) => withLoop(now, place)),
    },
    {
      label: "Play the tune once",
      checked: loopOf(tune) === undefined,
      run: () => changeTune(sound, (now) => withLoop(now, loopOf(now) === undefined ? 0 : undefined)),
    },
    {
      label: "A tempo of its own",
      checked: pattern.settings.bpm !== undefined,
      disabled: pattern.name === UNNAMED || !tune.settings.bpm,
      run: () =>
        changeTune(sound, (now) =>
          withPattern(now, pattern.name, (each) => ({ ...each, settings: changed(each.settings, { bpm }) })),
        ),
    },
    "separator",
    move("Move earlier", place - 1),
    move("Move later", place + 1),
    { label: "Rename…", run: () => rename(sheet) },
    {
      label: "Remove",
      disabled: last === 0,
      run: () => rearrange(sheet, Math.min(place, last - 1), (now) => removed(now, place)),
    },
  ];
}

function Chip({ sheet, isLoop, isChosen }: { sheet: Sheet; isLoop: boolean; isChosen: boolean }): ReactNode {
  const { sound, pattern, place, first } = sheet;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isChosen) button.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [isChosen]);
  const step = useStepPlaying(sound, first, lengthOf(pattern));
  const name = pattern.name || "all";
  return (
    <Button
      ref={button}
      className="sound-chip"
      icon={isLoop ? Repeat : undefined}
      aria-label={`${place + 1}: ${name}${isLoop ? ", the loop point" : ""}`}
      aria-pressed={isChosen}
      onClick={() => useSoundChoice.setState({ place })}
    >
      {name}
      {step !== undefined && <span style={{ width: `${(100 * (step + 1)) / lengthOf(pattern)}%` }} />}
    </Button>
  );
}

/** The patterns in the order in which they are played. */
export function OrderBar({ sheet }: { sheet: Sheet }): ReactNode {
  const { tune } = sheet;
  const [starts, loop] = [startsOf(tune), loopOf(tune)];
  return (
    <div className="sound-order">
      <span className="legend">Order</span>
      <fieldset className="sound-chips" aria-label="Order">
        {orderOf(tune).map((pattern, place) => (
          <Chip
            // biome-ignore lint/suspicious/noArrayIndexKey: a chip stands for a place, whichever pattern is there
            key={place}
            sheet={{ ...sheet, pattern, place, first: starts[place] }}
            isLoop={place === loop}
            isChosen={place === sheet.place}
          />
        ))}
      </fieldset>
      <Menu items={additions(sheet)}>
        <Button icon={Plus}>Add</Button>
      </Menu>
      <Menu items={patternItems(sheet)}>
        <Button icon={ChevronDown}>Pattern</Button>
      </Menu>
    </div>
  );
}
