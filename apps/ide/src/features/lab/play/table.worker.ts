import { type Cart, CartError, type CartFiles, placeText, readCart } from "@amberdeck/emulator/cart";
import { type Catalogue, type RunError, type RunSetup, Session } from "@amberdeck/emulator/session";
import { botNotesOf, checkPlan, commonSetup, GameTable, type Plan, withShortNames } from "@amberdeck/lab/playtest";
import type { Playtest } from "@amberdeck/lab/report";
import { proxy } from "comlink";
import { serve } from "../../../workers/serve.ts";

function placed(error: CartError | RunError): Error {
  return new Error(`The cart does not load. ${placeText(error)}: ${error.message}`);
}

export class LabTable extends GameTable {
  constructor(private readonly opened: Cart) {
    super(opened);
  }

  /** What the cart has under a plan's setup. Throws if it does not load, or lacks something that the plan names. */
  survey(plan: Plan, starts: readonly RunSetup[]): Catalogue & Pick<Playtest, "title" | "botNotes"> {
    const session = new Session(this.opened, { ...commonSetup(plan), painting: false });
    const { error } = session.start();
    if (error && !session.isLoaded) throw placed(error);
    checkPlan(session, plan);
    const catalogue = session.catalogue();
    return { ...withShortNames(catalogue), title: this.opened.title, botNotes: botNotesOf(catalogue, starts) };
  }

  /** The file that the cart loads last, where whatever it defines is in sight. */
  lastSource(): string | undefined {
    return this.opened.sources.at(-1)?.path;
  }
}

async function openTable(files: CartFiles): Promise<LabTable> {
  try {
    return proxy(new LabTable(await readCart(files)));
  } catch (error) {
    throw error instanceof CartError ? placed(error) : error;
  }
}

serve(openTable);
