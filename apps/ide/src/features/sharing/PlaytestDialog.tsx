import "./sharing.css";
import { type ReactNode, useState } from "react";
import { useMachine } from "../../machine/store.ts";
import { Button, Dialog, showDialog, toastError } from "../../widgets/index.ts";
import { exportPlaytest } from "./export-playtest.ts";

function PlaytestDialog({ close }: { close(): void }): ReactNode {
  const scenarios = useMachine(({ outline }) => outline.scenarios);
  const picked = useMachine(({ entry }) => entry.scenario);
  const [ticked, setTicked] = useState(picked === undefined ? [] : [picked]);
  const toggle = (name: string): void =>
    setTicked(ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  return (
    <Dialog
      title="Export a playtest for people"
      description="The page asks for a name, lets the player comment, and saves every game in one file that the lab reads."
      className="share"
      cancellable
      footer={
        <Button
          variant="primary"
          onClick={() => exportPlaytest(ticked).then((isMade) => isMade && close(), toastError)}
        >
          Export the playtest
        </Button>
      }
      onClose={close}
    >
      <section>
        {scenarios.map(({ name, seeds }) => (
          <label key={name} className="row">
            <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
            {name} ({seeds.length > 1 ? `${seeds.length} games` : "one game"})
          </label>
        ))}
        <p>
          {ticked.length > 0
            ? `Testers will play ${ticked.join(", then ")}.`
            : "With no scenario picked, testers play the whole cart."}
        </p>
      </section>
    </Dialog>
  );
}

export async function showPlaytestDialog(): Promise<void> {
  await showDialog((close) => <PlaytestDialog close={() => close()} />);
}
