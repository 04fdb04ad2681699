import { describe, expect, it } from "vitest";
import { Session } from "../../session/index.ts";
import { readCart } from "../index.ts";
import { filesOf, refusal } from "../testing/files.ts";
import { drawn } from "../testing/png.ts";

const tmx = (objects) => `<map width="1" height="1" tilewidth="2" tileheight="1">
  <tileset firstgid="1" tilewidth="2" tileheight="1"><image source="t.png"/><tileoffset x="4" y="-3"/></tileset>
  <objectgroup>${objects}</objectgroup></map>`;
const withProperties = (properties, more = "") =>
  tmx(`<object id="7" ${more}><properties>${properties}</properties></object>`);
const tmj = (properties) =>
  JSON.stringify({
    width: 1,
    height: 1,
    tilewidth: 2,
    tileheight: 1,
    layers: [{ type: "objectgroup", objects: [{ properties }] }],
  });

/** What a cart prints for these fields of each of the map's objects. */
async function printed(map, fields) {
  const gets = fields.split(" ").map((field) => `(get '${field} o)`);
  const files = filesOf({
    "cart.toml": '[cart]\nname = "a"\n[maps]\nm = "m.tmx"',
    "src/main.lsp": `(for-each (fn (o) (print (list ${gets.join(" ")}))) (map-objects 'm))`,
    "m.tmx": map,
    "t.png": drawn(["##.#"]),
  });
  const { log, error } = new Session(await readCart(files)).start();
  return error?.message ?? log.join(" ");
}

describe("a Tiled object, in Lisp", () => {
  it("has a list property as a list, from XML and from JSON", async () => {
    const xml = `<property name="loot" type="list">
      <item value="key"/><item type="list"><item type="int" value="3"/><item type="bool" value="true"/></item>
      <item type="list"/></property>`;
    const inner = [
      { type: "int", value: 3 },
      { type: "bool", value: true },
    ];
    const value = [
      { type: "string", value: "key" },
      { type: "list", value: inner },
      { type: "list", value: [] },
    ];
    for (const map of [withProperties(xml), tmj([{ name: "loot", type: "list", value }])])
      expect(await printed(map, "loot")).toBe('(("key" (3 t) nil))');
  });

  it("has a class property as a record, from XML and from JSON", async () => {
    const xml = `<property name="foe" type="class"><properties><property name="hp" type="int" value="3"/>
      <property name="sword" type="class"><properties><property name="name" value="Bo"/></properties></property>
      </properties></property>`;
    for (const map of [
      withProperties(xml),
      tmj([{ name: "foe", type: "class", value: { hp: 3, sword: { name: "Bo" } } }]),
    ])
      expect(await printed(map, "foe")).toBe('(((hp . 3) (sword (name . "Bo"))))');
  });

  it("has its points on the map, its text, and its top left where its rotation puts that", async () => {
    const map = tmx(`<object x="5" y="1"><polygon points="0,0 2,0 0,-1"/></object>
      <object x="1" y="2"><text wrap="1">Hi &amp; bye</text></object><object gid="1" x="8" y="8" rotation="90"/>`);
    expect(await printed(map, "x y points closed text rotation")).toBe(
      '(5 1 ((5 . 1) (7 . 1) (5 . 0)) t nil nil) (1 2 nil nil "Hi & bye" nil) (9 8 nil nil nil 90)',
    );
  });

  it("is refused for lists without end", async () => {
    const list = (items) => withProperties(`<property name="loot" type="list">${items}</property>`);
    const deep = `${'<item type="list">'.repeat(32)}${"</item>".repeat(32)}`;
    expect(await refusal(printed(list(deep), "loot"))).toContain("may be nested 32 deep");
  });

  it("has the id that another's property refers to", async () => {
    const lever = '<object id="9"><properties><property name="opens" type="object" value="7"/></properties></object>';
    expect(await printed(tmx(`<object id="7" name="door"/>${lever}`), "name id opens")).toBe("(door 7 nil) (nil 9 7)");
  });

  it("takes a name and a type from properties if it has none, and hides nothing behind a field", async () => {
    const properties = ["name", "type", "x", "id"]
      .map((name) => `<property name="${name}" value="my-${name}"/>`)
      .join("");
    expect(await printed(withProperties(properties), "name type")).toBe("(my-name my-type)");
    expect(
      await printed(withProperties(properties, 'type="door" x="5"'), "type property-type x property-x id tiled-id"),
    ).toBe('(door "my-type" 5 "my-x" "my-id" 7)');
  });

  it("says which tile it is, how that is flipped, and how far from its place it is drawn", async () => {
    const map = tmx(`<object gid="1" x="8" y="16"/><object gid="${2 ** 31 + 2}" x="8" y="16" width="4" height="2"/>
      <object gid="${2 ** 30 + 1}" y="1"/>`);
    expect(await printed(map, "x y tile flip-x flip-y offset-x offset-y")).toBe(
      "(8 15 0 nil nil 4 -3) (8 14 1 t nil 8 -6) (0 0 0 nil t 4 -3)",
    );
  });
});
