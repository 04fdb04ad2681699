import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { type NumberRule, numberProblem } from "./number-problem.ts";

interface NumberFieldProps extends NumberRule, Omit<ComponentProps<"input">, "value" | "onChange" | keyof NumberRule> {
  /** The accessible name; it is not shown. */
  label: string;
  value: number;
  /** A rule of the caller's own: says what is wrong with a number that is in range, if anything. */
  check?(value: number): string | undefined;
  onCommit(value: number): void;
}

interface Draft {
  readonly text: string;
  /** The value that it was typed over. The draft lapses when something else changes that. */
  readonly over: number;
  /** Nothing is said until it is entered, since 1 may be on the way to 12. */
  readonly entered: boolean;
}

/**
 * A number that takes effect on Enter or on leaving. A refused one stays as typed, with the reason under it, until it
 * is mended or Escape is pressed. Meanwhile its form does not submit, and `fieldsAccepted` is false.
 */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { label, value, min, max, step, check, onCommit, className = "", style, ...rest } = props;
  const id = useId();
  const [draft, setDraft] = useState<Draft>();
  if (draft && !Object.is(draft.over, value)) setDraft(undefined);
  const problem = draft && (numberProblem(draft.text, { min, max, step }) ?? check?.(Number(draft.text)));
  const refusal = draft?.entered ? problem : undefined;
  const anchor = `--${CSS.escape(id)}`;
  const enter = (): void => {
    if (!draft) return;
    setDraft(problem ? { ...draft, entered: true } : undefined);
    if (!problem && Number(draft.text) !== value) onCommit(Number(draft.text));
  };
  return (
    <>
      <input
        {...rest}
        ref={(input) => input?.setCustomValidity(problem ?? "")}
        className={`input mono ${className}`}
        style={{ ...style, anchorName: anchor }}
        inputMode="decimal"
        aria-label={label}
        aria-invalid={refusal !== undefined}
        aria-describedby={refusal && id}
        title={`${step === "any" ? "A number" : "A whole number"} from ${min} to ${max}`}
        value={draft?.text ?? String(value)}
        onChange={(event) => setDraft({ text: event.currentTarget.value, over: value, entered: Boolean(refusal) })}
        onBlur={enter}
        onInvalid={(event) => {
          // The browser's own bubble would say the same again.
          event.preventDefault();
          event.currentTarget.focus();
        }}
        onKeyDown={({ key }) => {
          if (key === "Escape") setDraft(undefined);
          if (key === "Enter") enter();
        }}
      />
      {refusal && (
        <span id={id} role="alert" className="tooltip refusal" style={{ positionAnchor: anchor }}>
          {refusal}
        </span>
      )}
    </>
  );
}

/**
 * Enters what is being typed in the fields inside `within`, and gives whether all of them are accepted. If not, the
 * first that refuses takes the focus, and the caller must start nothing.
 */
export function fieldsAccepted(within: ParentNode | null): boolean {
  const fields = [...(within?.querySelectorAll("input") ?? [])];
  const typing = fields.find((field) => field === document.activeElement);
  typing?.blur();
  typing?.focus();
  return fields.every((field) => field.checkValidity());
}
