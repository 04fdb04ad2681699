import { type Cart, CartError, type CartFiles, placeText, readCart } from "@amberdeck/emulator/cart";
import { type Catalogue, type RunError, Session } from "@amberdeck/emulator/session";
import { checkPlan, commonSetup, GameTable, type Plan, withShortNames } from "@amberdeck/lab/playtest";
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
  survey(plan: Plan): Catalogue & { title: string } {
    const session = new Session(this.opened, { ...commonSetup(plan), painting: false });
    const { error } = session.start();
    if (error && !session.isLoaded) throw placed(error);
    checkPlan(session, plan);
    return { ...withShortNames(session.catalogue()), title: this.opened.title };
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
