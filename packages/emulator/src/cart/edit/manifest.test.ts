import { expect, test } from "vitest";
import { filesOf } from "../testing/files.ts";
import { withManifestEdit } from "./index.ts";

const edited = (text, edit) =>
  Buffer.from(withManifestEdit(filesOf({ "cart.toml": text }), edit).get("cart.toml")).toString();

test.each(["\n", "\r\n"])("a new key follows its table's last, and comments stay put, with %j", (ending) => {
  const lines = ["# my game", "[cart]", "name = 'a' # short", "", "# levels [1]", "# and more", "[maps] # [2]", ""];
  const text = edited(lines.join(ending), ({ cart }) => {
    cart.includes = ["b"];
  });
  expect(text.split(ending)).toEqual(lines.toSpliced(3, 0, 'includes = ["b"]'));
});

test("an edit that would leave cart.toml wrong is refused", () => {
  const unname = ({ cart }) => {
    cart.name = "";
  };
  expect(() => edited('[cart]\nname = "a"', unname)).toThrow("cart.name must be 1 to 63 characters");
});
