import { serve } from "../../workers/serve.ts";
import { DeckHost } from "./deck-host.ts";

serve(new DeckHost());
