import { expose } from "comlink";
import { Machine } from "./machine.ts";

// A worker's end sends no event. Its lock, which it holds for life, comes free instead.
void navigator.locks?.request(self.name, () => {
  self.postMessage("locked");
  return new Promise(() => {});
});

expose(new Machine());
