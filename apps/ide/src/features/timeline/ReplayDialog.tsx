import type { Check } from "@amberdeck/emulator/replay";
import { type FormEvent, type ReactNode, useId, useState } from "react";
import { openPlace } from "../../editor/index.ts";
import { ask } from "../../machine/client.ts";
import { restartAndReplay } from "../../machine/loading.ts";
import { reproduces } from "../../machine/replays.ts";
import { clock } from "../../machine/store.ts";
import { currentProject, writeFile } from "../../project/index.ts";
import { Button, Dialog, download, messageOf, toast } from "../../widgets/index.ts";

const pathsOf = (name: string): string[] => [`replays/${name}.replay`, `replays/${name}.png`];

function takenPath(name: string): string | undefined {
  const paths = pathsOf(name.toLowerCase());
  return [...currentProject().files.keys()].find((path) => paths.includes(path.toLowerCase()));
}

function nextRunName(): string {
  let number = 1;
  while (takenPath(`run-${number}`)) number++;
  return `run-${number}`;
}

/** An `expect` that is true in the run as it was played, and would not be in its replay. */
class StaleExpectation extends Error {}

async function save(fields: FormData, toCart: boolean): Promise<void> {
  const name = String(fields.get("name"));
  const code = String(fields.get("expect")).trim();
  const shot = fields.has("shot");
  const taken = toCart && takenPath(name);
  if (taken) throw new Error(`The cart already has ${taken}.`);
  const objection = code && (await ask((host) => host.objection(code)));
  if (objection) throw new Error(objection);
  if (!(await reproduces(clock.getState().tick, code || undefined))) {
    throw new StaleExpectation("That holds only thanks to an edit or to older code, so the replay would fail.");
  }

  const checks: Check[] = [];
  if (code) checks.push({ kind: "expect", code });
  if (shot) checks.push({ kind: "shot", name });
  const text = await ask((host) => host.replayText(checks, fields.has("rest") ? clock.getState().end : undefined));
  const png = shot ? await ask((host) => host.png()) : undefined;
  const [file, picture] = pathsOf(name);
  if (toCart) {
    if (png) writeFile(picture, png);
    writeFile(file, text);
    toast(`Saved as ${file}.`, { action: { label: "Show", run: () => openPlace({ file }) } });
  } else {
    download(`${name}.replay`, text, "text/plain");
    if (png) download(`${name}.png`, png, "image/png");
  }
}

export function ReplayDialog({ onClose }: { onClose(): void }): ReactNode {
  const form = useId();
  const { tick, end } = clock.getState();
  const [problem, setProblem] = useState<unknown>();
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const toCart = (event.nativeEvent as SubmitEvent).submitter?.dataset.to !== "disk";
    save(new FormData(event.currentTarget), toCart).then(onClose, setProblem);
  };
  return (
    <Dialog
      title="Save the run as a replay"
      description={`In the cart it is a test. Its checks are made at the cursor, tick ${tick}.`}
      onClose={onClose}
      footer={
        <div className="timeline-buttons">
          <Button variant="primary" type="submit" form={form}>
            Add to the cart
          </Button>
          <Button type="submit" form={form} data-to="disk">
            Download
          </Button>
        </div>
      }
    >
      <form id={form} onSubmit={submit} className="timeline-form">
        <label className="field">
          Name
          <input
            name="name"
            className="input mono"
            required
            pattern="[\p{L}\p{N}][\p{L}\p{N}_\-]{0,63}"
            title="Letters, digits, - and _"
            defaultValue={nextRunName()}
          />
        </label>
        <label className="field">
          Expect (optional)
          <input name="expect" className="input mono" spellCheck={false} placeholder="(= (deck-credits) 300)" />
        </label>
        <label className="row">
          <input name="shot" type="checkbox" />
          Add a shot of this frame
        </label>
        {end > tick && (
          <label className="row">
            <input name="rest" type="checkbox" defaultChecked />
            Keep the {end - tick} ticks after the cursor
          </label>
        )}
        <p role="alert" className="field-problem">
          {problem !== undefined && messageOf(problem)}
        </p>
        {problem instanceof StaleExpectation && (
          <Button onClick={() => restartAndReplay().then(() => setProblem(undefined), setProblem)}>
            Restart and replay
          </Button>
        )}
      </form>
    </Dialog>
  );
}
