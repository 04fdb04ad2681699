import { parentPort, workerData } from "node:worker_threads";
import { Scout } from "@amberdeck/lab/explore";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";

if (parentPort) expose(new Scout(workerData), nodeEndpoint(parentPort));
