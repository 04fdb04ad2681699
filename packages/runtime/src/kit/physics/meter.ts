/** Takes payment for work and memory. Either call may throw, to stop a step that costs too much. */
export interface Meter {
  steps(count: number): void;
  bytes(count: number): void;
}
