import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import { CONTAINER_BYTES, ENTRY_BYTES, type HashKey, HashTable, PAIR_BYTES, Pair, Sym, type Value } from "../values.ts";
import { carOf, cdrOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { itemsOf } from "./lists.ts";

const tables = new Group("Hash tables");

/** Engines hash no more of a string than this, so longer keys may all collide. */
const HASHED_BYTES = 16_000;

type Entries = HashTable["entries"];

function entriesOf(value: Value, who: string): Entries {
  if (value instanceof HashTable) return value.entries;
  throw new LispError(`${who}: not a hash table`);
}

/** Charges for finding a string among so many keys. */
export function chargeLookup(machine: Machine, key: Value, keys: number): void {
  if (typeof key !== "string" || key.length < 64) return;
  machine.steps.charge((key.length >> 6) * (key.length > HASHED_BYTES ? keys + 1 : 1));
}

function keyOf(machine: Machine, entries: Entries, key: Value): HashKey {
  if (typeof key === "number" || key instanceof Sym) return key;
  if (typeof key !== "string") throw new LispError("hash: unhashable key (use a number, string, or symbol)");
  chargeLookup(machine, key, entries.size);
  return key;
}

function makeTable(machine: Machine): HashTable {
  machine.memory.allocate(CONTAINER_BYTES);
  return new HashTable();
}

function store(machine: Machine, table: Value, key: Value, value: Value): Value {
  const entries = entriesOf(table, "hash-set!");
  const known = keyOf(machine, entries, key);
  // Charged whether or not the key is new: that only brings a census nearer, and saves a second look-up.
  machine.memory.allocate(ENTRY_BYTES);
  machine.history.touch(table as HashTable, known);
  entries.set(known, value);
  return value;
}

export const HASH_TABLES: readonly Builtin[] = [
  tables.host(
    [
      "make-hash-table",
      "An empty table. Its keys are numbers, symbols or strings.",
      "(hash-count (make-hash-table))",
      "0",
    ],
    makeTable,
  ),
  tables.host(
    [
      "hash-set! h:table key value",
      "Stores a value under a key, and gives it.",
      "(hash-set! (make-hash-table) 'hp 7)",
      "7",
    ],
    store,
  ),
  tables.host(
    [
      "hash-ref h:table key [default]",
      "The value under a key, or the default if the key is absent.",
      "(hash-ref (make-hash-table) 'hp 0)",
      "0",
    ],
    (m, h, key, fallback) => {
      const entries = entriesOf(h, "hash-ref");
      const value = entries.get(keyOf(m, entries, key));
      return value === undefined ? (fallback ?? null) : value;
    },
  ),
  tables.host(
    ["hash-has? h:table key", "Whether the key is there.", "(hash-has? (alist->hash '((a))) 'a)", "t"],
    (m, h, key) => {
      const entries = entriesOf(h, "hash-has?");
      return m.bool(entries.has(keyOf(m, entries, key)));
    },
  ),
  tables.host(
    [
      "hash-del! h:table key",
      "Removes a key, and gives whether it was there.",
      "(hash-del! (alist->hash '((a . 1))) 'a)",
      "t",
    ],
    (m, h, key) => {
      const entries = entriesOf(h, "hash-del!");
      const known = keyOf(m, entries, key);
      m.history.touch(h as HashTable, known);
      return m.bool(entries.delete(known));
    },
  ),
  tables.host(
    ["hash-count h:table", "How many keys it has.", "(hash-count (alist->hash '((a . 1))))", "1"],
    (_, h) => entriesOf(h, "hash-count").size,
  ),
  tables.host(
    [
      "hash-keys h:table",
      "A list of the keys: oldest first here, in no set order on the deck.",
      "(hash-keys (alist->hash '((a . 1) (b . 2))))",
      "(a b)",
    ],
    (m, h) => m.list([...entriesOf(h, "hash-keys").keys()]),
  ),
  tables.host(["hash-table? x", "Whether x is a hash table.", "(hash-table? (make-hash-table))", "t"], (m, x) =>
    m.bool(x instanceof HashTable),
  ),
  tables.core(
    [
      "hash-values h:table",
      "A list of the values, in the order of hash-keys.",
      "(hash-values (alist->hash '((a . 1) (b . 2))))",
      "(1 2)",
    ],
    23,
    (m, h) => {
      const entries = entriesOf(h, "hash-keys");
      m.steps.take(34 * entries.size);
      return m.list([...entries.values()]);
    },
  ),
  tables.core(
    ["hash->alist h:table", "Its keys and values, as an alist.", "(hash->alist (alist->hash '((a . 1))))", "((a . 1))"],
    23,
    (m, h) => {
      const entries = entriesOf(h, "hash-keys");
      m.steps.take(37 * entries.size);
      m.memory.allocate(entries.size * PAIR_BYTES);
      return m.list(Array.from(entries, ([key, value]) => new Pair(key, value)));
    },
  ),
  tables.core(
    ["alist->hash alist:list", "A table of an alist's keys and values.", "(hash-ref (alist->hash '((a . 1))) 'a)", "1"],
    14,
    (m, alist) => {
      const entries = itemsOf(m, alist, 20);
      m.memory.allocate(entries.length * ENTRY_BYTES);
      const table = makeTable(m);
      for (const entry of entries) table.entries.set(keyOf(m, table.entries, carOf(entry)), cdrOf(entry));
      return table;
    },
  ),
  tables.library([
    "hash-for-each f:function h:table",
    "Calls (f key value) for each key. Gives nil.",
    "(hash-for-each print (alist->hash '((a . 1))))",
    "nil",
  ]),
];
