import "./sharing.css";
import { Check, Copy, FileCode, FolderDown, FolderOpen, Package, Users } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { runAsReplay } from "../../machine/index.ts";
import { siteAddress } from "../../project/folder-home.ts";
import { naming } from "../../project/incoming.ts";
import { currentProject } from "../../project/index.ts";
import { Button, Dialog, messageOf, showDialog, toastError } from "../../widgets/index.ts";
import { commandNamed, isEnabled } from "../../workbench/commands.ts";
import { runCommand } from "../../workbench/index.ts";
import { exportPage } from "./export-page.ts";
import { LONGEST_LINK, writeFragment } from "./link.ts";
import { startFault } from "./start-fault.ts";

const count = (characters: number): string => characters.toLocaleString("en");

async function makeLink(replay: string | undefined): Promise<string> {
  const link = siteAddress() + (await naming(() => writeFragment(currentProject().files, replay)));
  if (link.length <= LONGEST_LINK) return link;
  throw new Error(
    `This cart is too large for a link: it would take ${count(link.length)} characters, and a link holds ${count(LONGEST_LINK)}. Send the HTML file instead.`,
  );
}

function LinkField({ link }: { link: string }): ReactNode {
  const [copied, setCopied] = useState<boolean>();
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  const local = ["localhost", "127.0.0.1"].includes(location.hostname);
  return (
    <>
      <div className="row">
        <input
          className="input mono grow"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <Button
          icon={copied ? Check : Copy}
          onClick={() =>
            copy().then(
              () => setCopied(true),
              () => setCopied(false),
            )
          }
        >
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      {copied === false && (
        <p role="alert" className="bad">
          The browser refused the clipboard. Select the link and copy it.
        </p>
      )}
      <p>
        {count(link.length)} characters. The cart is in the link itself, and no server sees it.
        {local && " It opens only on a computer that is running Amberdeck, so send anyone else the HTML file."}
      </p>
    </>
  );
}

function PageSection({ disabled }: { disabled: boolean }): ReactNode {
  const [bare, setBare] = useState(false);
  return (
    <section>
      <h3 className="legend">As a game to play</h3>
      <label className="row">
        <input type="checkbox" checked={bare} onChange={(event) => setBare(event.target.checked)} />
        Only the game, with no title and no buttons
      </label>
      <div className="share-files">
        <Button
          variant="primary"
          icon={FileCode}
          disabled={disabled}
          onClick={() => exportPage({ bare }).catch(toastError)}
        >
          HTML file
        </Button>
        <p>Plays offline, on a laptop or a phone. It holds the source too.</p>
        <Button icon={Package} disabled={disabled} onClick={() => exportPage({ bare, itch: true }).catch(toastError)}>
          For itch.io
        </Button>
        <p>The same page in a zip, to upload as an HTML game.</p>
        <Button icon={Users} disabled={disabled} onClick={() => runCommand("share.playtest")}>
          Playtest…
        </Button>
        <p>A page that records a tester's games and comments for the lab.</p>
      </div>
    </section>
  );
}

function ShareDialog({ close }: { close(): void }): ReactNode {
  const [made, setMade] = useState<{ link: string } | { problem: string }>();
  const [withRun, setWithRun] = useState(false);
  const [fault, setFault] = useState<string>();
  useEffect(() => void startFault(currentProject().files).then(setFault), []);
  useEffect(() => {
    let wanted = true;
    setMade(undefined);
    const make = async (): Promise<void> => {
      const replay: string | undefined = withRun ? await runAsReplay() : undefined;
      // The author may decline to replay a run that edits have changed.
      if (wanted && withRun && replay === undefined) return setWithRun(false);
      const link = await makeLink(replay);
      if (wanted) setMade({ link });
    };
    make().catch((error) => wanted && setMade({ problem: messageOf(error) }));
    return () => {
      wanted = false;
    };
  }, [withRun]);
  return (
    <Dialog title={`Share ${currentProject().name}`} className="share" width={580} onClose={close}>
      {fault && (
        <p role="alert" className="bad">
          The cart does not start, so it can be shared only for its source. {fault}
        </p>
      )}
      <PageSection disabled={fault !== undefined} />
      <section>
        <h3 className="legend">As a link</h3>
        <label className="row">
          <input type="checkbox" checked={withRun} onChange={(event) => setWithRun(event.target.checked)} />
          Include this run, to play back when the link opens
        </label>
        {made &&
          ("link" in made ? (
            <LinkField key={made.link} link={made.link} />
          ) : (
            <p role="alert" className="warn">
              {made.problem}
            </p>
          ))}
      </section>
      <section>
        <h3 className="legend">As source</h3>
        <div className="share-files">
          <Button icon={FolderDown} onClick={() => runCommand("project.export-zip")}>
            Zip
          </Button>
          <p>Every file of the project, and of the carts that it uses.</p>
          <Button
            icon={FolderOpen}
            disabled={!isEnabled(commandNamed("project.export-folder"))}
            onClick={() => runCommand("project.export-folder")}
          >
            Folder
          </Button>
          <p>The same, for the command line. Chromium browsers only.</p>
        </div>
      </section>
    </Dialog>
  );
}

export async function showShareDialog(): Promise<void> {
  await showDialog((close) => <ShareDialog close={() => close()} />);
}
