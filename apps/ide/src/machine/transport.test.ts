import { expect, test, vi } from "vitest";
import { act } from "./client.ts";
import { cursor, seek } from "./transport.ts";

vi.mock("./client.ts", () => ({ act: vi.fn(), busyWith: (_, work) => work }));
vi.mock("./input.ts", () => ({}));
vi.mock("./output.ts", () => ({}));
vi.mock("./presses.ts", () => ({ forgetInput() {} }));
vi.mock("../widgets/index.ts", () => ({}));
vi.mock("@amberdeck/runtime/browser", () => ({ FrameLoop: class {} }));

test("a seek that a lost worker refuses does not hold up those that go to the next worker", async () => {
  act.mockRejectedValueOnce(new Error("lost"));
  await expect(seek(5)).rejects.toThrow("lost");
  expect(cursor()).toBe(0);
  const host = { seek: vi.fn() };
  act.mockImplementation(async (call) => call(host));
  await seek(7);
  expect(host.seek.mock.calls).toEqual([[7]]);
});
