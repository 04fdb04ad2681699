import { parentPort, workerData } from "node:worker_threads";
import { GameTable } from "@amberdeck/lab/playtest";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter";

if (parentPort) expose(new GameTable(workerData), nodeEndpoint(parentPort));
