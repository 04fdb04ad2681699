import { serve } from "../../workers/serve.ts";
import { FitFollower } from "./fit-follower.ts";

serve(new FitFollower());
