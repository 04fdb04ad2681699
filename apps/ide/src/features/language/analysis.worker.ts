import { expose } from "comlink";
import { AnalysisService } from "./service.ts";

expose(new AnalysisService());
