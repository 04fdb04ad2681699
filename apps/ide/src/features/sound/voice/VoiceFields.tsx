import { LONGEST_NOISE_PERIOD, LOUDEST } from "@amberdeck/runtime/sound";
import { type ReactNode, useState } from "react";
import { Slider } from "../../../widgets/index.ts";
import { type Argument, changed, isComputed, isSame, type Settings } from "../source/model.ts";
import { CHORDS } from "./chords.ts";
import { isList } from "./instruments.ts";

interface Knob {
  readonly label: string;
  readonly head: string;
  /** Which of the clause's arguments it sets, if not the first. */
  readonly at?: number;
  readonly range: readonly [min: number, max: number, step: number];
  readonly unit?: string;
  /** It is shown only while this holds. */
  applies?(voice: Settings): boolean;
}

const USUAL_VIBRATO_HZ = 6;

const hasVibrato = ({ vibrato }: Settings): boolean => Number(vibrato?.[1]) > 0;
const decays = ({ decay }: Settings): boolean => decay?.[0] !== 0;
const isSquare = ({ envelope }: Settings): boolean => envelope?.[0] === "off";

const KNOBS: readonly Knob[] = [
  { label: "Volume", head: "volume", range: [0, LOUDEST, 1], applies: isSquare },
  { label: "Noise", head: "noise", range: [0, LONGEST_NOISE_PERIOD, 1] },
  { label: "Attack", head: "attack", range: [0, 10, 0.5], unit: "ticks", applies: isSquare },
  { label: "Decay", head: "decay", range: [0, 5, 0.1], unit: "a tick" },
  { label: "Sustain", head: "sustain", range: [0, LOUDEST, 1], applies: decays },
  { label: "Vibrato", head: "vibrato", at: 1, range: [0, 3, 0.05], unit: "semitones" },
  { label: "Vibrato rate", head: "vibrato", range: [1, 20, 0.5], unit: "Hz", applies: hasVibrato },
  { label: "Vibrato delay", head: "vibrato", at: 2, range: [0, 20, 1], unit: "ticks", applies: hasVibrato },
  { label: "Slide", head: "slide", range: [0, 4, 0.25], unit: "steps" },
  { label: "Sweep", head: "sweep", range: [-12, 12, 0.25], unit: "a tick" },
  { label: "Arpeggio speed", head: "arpeggio-speed", range: [0.2, 3, 0.1], unit: "ticks" },
];

const CHOICES = [
  { label: "Wave", head: "envelope", named: { Square: ["off"], "Saw bass": ["saw"], "Triangle bass": ["triangle"] } },
  {
    label: "Arpeggio",
    head: "arpeggio",
    named: Object.fromEntries(Object.entries(CHORDS).map(([name, others]) => [name, [0, ...others]])),
  },
];

function turned(voice: Settings, { head, at = 0 }: Knob, value: number): Argument[] {
  if (head !== "vibrato") return [value];
  const [hz, depth, delay] = [0, 1, 2].map((i) => (i === at ? value : (voice.vibrato?.[i] ?? 0)));
  if (depth === 0) return [0, 0, 0];
  return [hz || USUAL_VIBRATO_HZ, depth, ...(delay === 0 ? [] : [delay])];
}

interface KnobSliderProps {
  knob: Knob;
  value: number;
  unit?: string;
  onTry(value: number): void;
  onChange(value: number): void;
}

/** It is written when it is let go, so that a drag is one step of undo. */
function KnobSlider({ knob, value: written, unit = knob.unit ?? "", onTry, onChange }: KnobSliderProps): ReactNode {
  const { label, range } = knob;
  const [draft, setDraft] = useState<number>();
  const value = draft ?? written;
  const commit = (): void => {
    if (draft !== undefined) onChange(draft);
    setDraft(undefined);
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the slider is an input
    <label className="sound-knob" onPointerUp={commit} onKeyUp={commit} onBlur={commit}>
      <span>{label}</span>
      <span className="dim">{`${value} ${value === 1 ? unit.replace(/s$/, "") : unit}`}</span>
      <Slider
        {...{ label, value, min: Math.min(range[0], value), max: Math.max(range[1], value), step: range[2] }}
        onChange={(next) => {
          setDraft(next);
          onTry(next);
        }}
      />
    </label>
  );
}

/** Stands in the place of a control that could change nothing. */
export function FixedKnob({ label, why, title }: { label: string; why: string; title?: string }): ReactNode {
  return (
    <div className="sound-knob" title={title}>
      <span>{label}</span>
      <span className="dim truncate">{why}</span>
    </div>
  );
}

export const OVERRIDDEN = "Set by this pattern";

interface VoiceFieldsProps {
  /** The clauses that are being edited, and what would hold without them. */
  own: Settings;
  inherited: Settings;
  /** The nearer clauses of the pattern on show, which are heard in place of these. */
  overrides?: Settings;
  /** A channel's volume may be written in many places, so its slider moves them all and not a clause of `own`. */
  loudness?: { readonly loudest: number; readonly isEven: boolean; onChange(volume: number): void };
  /** Volume and noise are drawn elsewhere. */
  hasLanes?: boolean;
  /** Hears of the whole voice as a slider moves, before anything is written. */
  onTry?(voice: Settings): void;
  onChange(own: Settings): void;
}

/** The clauses that say how notes sound. */
export function VoiceFields(props: VoiceFieldsProps): ReactNode {
  const { own, inherited, overrides, loudness, hasLanes, onTry, onChange } = props;
  const voice = { ...inherited, ...own, ...overrides };
  const tryOut = (head: string, written: readonly Argument[]): void => onTry?.({ ...voice, [head]: written });
  const write = (head: string, written: readonly Argument[]): void =>
    onChange(changed(own, { [head]: isSame(written, inherited[head]) ? undefined : written }));
  const fixed = (label: string, head: string, why: string): ReactNode => (
    <FixedKnob key={label} {...{ label, why }} title={`(${[head, ...(voice[head] ?? [])].join(" ")})`} />
  );
  const knobs = KNOBS.filter(({ head, applies }) => !(hasLanes && isList(head)) && (applies?.(voice) ?? true));
  return (
    <>
      {CHOICES.map(({ label, head, named }) => {
        if (isComputed(voice, head)) return fixed(label, head, "Computed");
        if (overrides?.[head]) return fixed(label, head, OVERRIDDEN);
        const entries = Object.entries<readonly Argument[]>(named);
        const chosen = entries.find(([, written]) => isSame(written, voice[head]))?.[0];
        return (
          <label key={label} className="sound-knob">
            <span>{label}</span>
            <select
              className="input"
              aria-label={label}
              value={chosen ?? ""}
              onChange={({ currentTarget }) => {
                const [, written] = entries[currentTarget.selectedIndex];
                tryOut(head, written);
                write(head, written);
              }}
            >
              {entries.map(([name]) => (
                <option key={name}>{name}</option>
              ))}
              {!chosen && <option value="">{voice[head]?.join(" ")}</option>}
            </select>
          </label>
        );
      })}
      {knobs.map((knob) => {
        const { label, head, at = 0 } = knob;
        const common = { knob, onTry: (next: number) => tryOut(head, turned(voice, knob, next)) };
        if (isComputed(voice, head)) return fixed(label, head, "Computed");
        if (head === "volume" && loudness) {
          const unit = loudness.isEven ? "" : "at the loudest";
          return (
            <KnobSlider key={label} {...common} value={loudness.loudest} unit={unit} onChange={loudness.onChange} />
          );
        }
        if (overrides?.[head]) return fixed(label, head, OVERRIDDEN);
        if (isList(head) && Number(voice[head]?.length) > 1) return fixed(label, head, "Set for each step");
        return (
          <KnobSlider
            key={label}
            {...common}
            value={Number(voice[head]?.[at] ?? 0)}
            onChange={(next) => write(head, turned(voice, knob, next))}
          />
        );
      })}
    </>
  );
}
