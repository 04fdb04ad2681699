import { serve } from "../../workers/serve.ts";
import { AnalysisService } from "./service.ts";

serve(new AnalysisService());
