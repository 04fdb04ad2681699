// Fields that show an option of a form or a clause, and write it back into the source.
import { textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { type ReactNode, useState } from "react";
import { NumberField } from "../../widgets/index.ts";
import { editArt } from "./edit-art.ts";
import type { Constants } from "./source/definitions.ts";
import type { OwnedClause } from "./source/legend.ts";
import { numbersOf, numberText, optionOf, setFlag, setOption, valuesOf } from "./source/options.ts";

interface TextFieldProps {
  /** The accessible name; it is not shown. */
  label: string;
  value: string;
  placeholder?: string;
  /** Says what is wrong with the text, if anything. */
  check?(text: string): string | undefined;
  onCommit(text: string): void;
}

/** Text that takes effect on Enter or on leaving. Refused text stays as typed, with the reason beside it. */
export function TextField({ label, value, placeholder, check, onCommit }: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; over: string; problem?: string }>();
  if (draft && draft.over !== value) setDraft(undefined);
  const enter = (): void => {
    if (!draft) return;
    const problem = check?.(draft.text);
    setDraft(problem ? { ...draft, problem } : undefined);
    if (!problem && draft.text !== value) onCommit(draft.text);
  };
  return (
    <>
      <input
        className="input mono art-text"
        aria-label={label}
        aria-invalid={draft?.problem !== undefined}
        placeholder={placeholder}
        spellCheck={false}
        value={draft?.text ?? value}
        onChange={(event) => setDraft({ text: event.currentTarget.value, over: value })}
        onBlur={enter}
        onKeyDown={({ key }) => {
          if (key === "Escape") setDraft(undefined);
          if (key === "Enter") enter();
        }}
      />
      {draft?.problem && (
        <span role="alert" className="bad art-note">
          {draft.problem}
        </span>
      )}
    </>
  );
}

/** Controls, with the words that say what they are for. */
export function Setting({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <span className="row art-setting">
      <span className="dim">{title}</span>
      {children}
    </span>
  );
}

interface OptionProps {
  of: OwnedClause;
  name: string;
}

interface NumberOptionProps extends OptionProps {
  constants: Constants;
  /** The accessible name of each of its numbers. */
  labels: readonly string[];
  /** What they are when the option is left out, which it is when they are set to these. */
  usual: readonly number[];
  min: number;
  max: number;
  step?: "any";
}

export function NumberOption({ of, name, constants, labels, usual, ...rule }: NumberOptionProps): ReactNode {
  const given = numbersOf(of.clause, name, constants);
  const texts = valuesOf(of.clause, name).map(textOf);
  if (given.some(Number.isNaN)) return <code title="This is edited in the source.">{texts.join(" ")}</code>;
  // A number that is left out of a written option is the same as the first.
  const values = usual.map((value, i) => Number(numberText(given[i] ?? given[0] ?? value)));
  const set = (index: number, value: number): void => {
    const next = values.with(index, value);
    const written = next.map((each, i) => (i === index ? numberText(each) : (texts[i] ?? numberText(each))));
    editArt(of.owner, setOption(of.clause, name, next.every((each, i) => each === usual[i]) ? [] : written));
  };
  return labels.map((label, i) => (
    <NumberField
      key={label}
      className="art-size"
      label={label}
      value={values[i]}
      onCommit={(next) => set(i, next)}
      {...rule}
    />
  ));
}

interface CheckProps {
  /** The accessible name, which holds the words that are shown. */
  label?: string;
  checked: boolean;
  onChange(checked: boolean): void;
  children: ReactNode;
}

export function Check({ label, checked, onChange, children }: CheckProps): ReactNode {
  return (
    <label className="row art-setting">
      <input type="checkbox" aria-label={label} checked={checked} onChange={() => onChange(!checked)} />
      {children}
    </label>
  );
}

/** An option that is there or not. `written` is its text, if that is not just its name. */
export function FlagOption({
  of,
  name,
  written,
  ...check
}: OptionProps & { written?: string } & Pick<CheckProps, "label" | "children">): ReactNode {
  return (
    <Check
      {...check}
      checked={optionOf(of.clause, name) !== undefined}
      onChange={(isOn) => editArt(of.owner, setFlag(of.clause, name, isOn, written))}
    />
  );
}
