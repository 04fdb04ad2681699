import {
  type CartState,
  CREDITS_RANGE,
  type DeckEdit,
  REPUTATION_RANGE,
  type StoredSchema,
  showData,
  showType,
} from "@amberdeck/runtime/state";
import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { act } from "../../machine/client.ts";
import { useAnswer } from "../../machine/query.ts";
import { useMachine } from "../../machine/store.ts";
import { IconButton, NumberField, toastError } from "../../widgets/index.ts";
import { CommandButton } from "../../workbench/index.ts";
import { Card, Fact, useInspection } from "./parts.tsx";

const LONGEST_HANDLE = 32;

function edit(change: DeckEdit): void {
  act((host) => host.editDeck(change)).then(({ error }) => {
    if (error) toastError(`The cart cannot draw with that change, so it was not made: ${error.message}`);
  }, toastError);
}

const shapeOf = ({ fields }: StoredSchema): string =>
  fields.map(({ name, type }) => `${name} ${showType(type)}`).join(", ");

function Outcomes({ schema }: { schema: StoredSchema }): ReactNode {
  const { name, fields, outcomes } = schema;
  return (
    <details>
      <summary title={shapeOf(schema)}>
        <span className="mono">{name}</span> <span className="dim">{outcomes.length} stored</span>
      </summary>
      <p className="dim mono">{shapeOf(schema)}</p>
      {outcomes.toReversed().map(({ serial, values }) => (
        <p key={serial} className="mono">
          <span className="dim">#{serial}</span>{" "}
          {values.map((value, i) => `${fields[i].name} ${showData(value)}`).join(", ")}
        </p>
      ))}
    </details>
  );
}

function CartCard({ cart }: { cart: CartState }): ReactNode {
  const { key, saved, schemas, missions } = cart;
  return (
    <Card title={`Cart ${key}`}>
      {saved.map((each) => (
        <Fact key={each.key} name={each.key}>
          <span className="mono">{showData(each.value)}</span>
          <IconButton
            icon={X}
            label={`Forget the saved value ${each.key}`}
            onClick={() => edit({ kind: "forget", cartKey: key, key: each.key })}
          />
        </Fact>
      ))}
      {schemas.map((schema) => (
        <Outcomes key={`${schema.name} ${shapeOf(schema)}`} schema={schema} />
      ))}
      {missions.length > 0 && (
        <details>
          <summary>
            Missions <span className="dim">{missions.length} stored</span>
          </summary>
          {missions.toReversed().map(({ name, result, phases }, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a mission may be played twice, and these rows hold no state
            <Fact key={i} name={name}>
              {phases.map((phase) => phase.name).join(" › ")} · {result}
            </Fact>
          ))}
        </details>
      )}
      {saved.length + schemas.length + missions.length === 0 && <p className="dim">Played, with nothing kept.</p>}
    </Card>
  );
}

/** It takes effect on Enter or on leaving. */
function HandleField({ handle }: { handle: string }): ReactNode {
  const [typed, setTyped] = useState<string>();
  if (typed === handle) setTyped(undefined);
  const enter = (): void => {
    if (typed?.includes("\0")) toastError("A handle cannot hold a zero byte.");
    else if (typed !== undefined) edit({ kind: "handle", handle: typed });
  };
  return (
    <input
      className="input mono"
      aria-label="Handle"
      maxLength={LONGEST_HANDLE}
      value={typed ?? handle}
      onChange={(event) => setTyped(event.currentTarget.value)}
      onBlur={enter}
      onKeyDown={({ key }) => {
        if (key === "Escape") setTyped(undefined);
        if (key === "Enter") enter();
      }}
    />
  );
}

export function DeckPanel(): ReactNode {
  const seen = useInspection("carts");
  const deck = useAnswer((host) => host.deck());
  const replay = useMachine((machine) => machine.replay);
  if (!seen || !deck) return null;
  // The carts that are on the deck now come first, the main one before those that it uses.
  const keys = [...seen.carts, ...deck.carts].map(({ key }) => key);
  const rank = ({ key }: CartState): number => keys.indexOf(key);
  const purse = [
    ["Credits", "credits", CREDITS_RANGE],
    ["Reputation", "reputation", REPUTATION_RANGE],
  ] as const;
  return (
    <>
      <div className="toolbar inspector-purse">
        <span className="legend">Handle</span>
        <HandleField handle={deck.handle} />
        {purse.map(([label, field, [min, max]]) => (
          <span key={field} className="row">
            <span className="legend">{label}</span>
            <NumberField
              label={label}
              value={deck[field]}
              min={min}
              max={max}
              onCommit={(amount) => edit({ kind: field, amount })}
            />
          </span>
        ))}
        <span className="grow" />
        <CommandButton command="state.export" />
        <CommandButton command="state.import" />
        <CommandButton command="state.history" />
        <CommandButton command="state.reset" />
      </div>
      {replay && (
        <p className="inspector-note">This is the replay's own copy of deck state. Restart to play on yours.</p>
      )}
      <div className="inspector-cards">
        {deck.carts
          .toSorted((a, b) => rank(a) - rank(b))
          .map((cart) => (
            <CartCard key={cart.key} cart={cart} />
          ))}
      </div>
    </>
  );
}
