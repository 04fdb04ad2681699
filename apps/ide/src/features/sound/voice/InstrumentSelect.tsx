import type { ReactNode } from "react";
import { toastError } from "../../../widgets/index.ts";
import { addFormAbove } from "../changes.ts";
import { FORM_HEADS, type SoundDefinition } from "../source/definitions.ts";
import { printBlock } from "../source/print.ts";
import { type Instruments, STOCK_INSTRUMENTS } from "./instruments.ts";

interface InstrumentSelectProps {
  label: string;
  /** The effect or the tune that is to use it. */
  user: SoundDefinition;
  instruments: Instruments;
  name: string | undefined;
  /** The instrument that holds if none is named here. */
  otherwise?: string;
  onChange(name: string | undefined): void;
}

/** Chooses one of the cart's instruments, or a stock one, which is then written above the sound that uses it. */
export function InstrumentSelect(props: InstrumentSelectProps): ReactNode {
  const { label, user, instruments, name = "", otherwise, onChange } = props;
  const own = [...new Set([...instruments.keys(), name])].filter((each) => each !== "");
  const stock = Object.keys(STOCK_INSTRUMENTS).filter((each) => !own.includes(each));
  const choose = (chosen: string): void => {
    try {
      if (stock.includes(chosen))
        addFormAbove(user, printBlock(FORM_HEADS.instrument, chosen, STOCK_INSTRUMENTS[chosen]));
      onChange(chosen || undefined);
    } catch (error) {
      toastError(error);
    }
  };
  const options = (names: readonly string[]): ReactNode => names.map((each) => <option key={each}>{each}</option>);
  return (
    <select className="input" aria-label={label} value={name} onChange={(event) => choose(event.currentTarget.value)}>
      <option value="">{otherwise ? `as the tune: ${otherwise}` : "none"}</option>
      {own.length > 0 && <optgroup label="In this cart">{options(own)}</optgroup>}
      {stock.length > 0 && <optgroup label="Add to this cart">{options(stock)}</optgroup>}
    </select>
  );
}
