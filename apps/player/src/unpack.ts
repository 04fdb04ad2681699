// The page's one plain script. The player's code is carried deflated, at half its size, to leave room for the cart.
import { blockText } from "@amberdeck/exporter";
import { element } from "./page.ts";

const script = document.createElement("script");
script.textContent = blockText(element("amberdeck-player").textContent ?? "");
document.body.append(script);
