import { parentPort, workerData } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";
import { Measurer } from "./measurer.ts";

if (parentPort) expose(new Measurer(workerData), nodeEndpoint(parentPort));
