import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { type Cart, cartsOf } from "@amberdeck/emulator/cart";
import type { Batch, Plan, Shard } from "@amberdeck/lab/playtest";
import { version } from "../../../../../package.json";
import { readWhole } from "../../disk/read.ts";
import type { FileKind } from "../../output/guard.ts";
import { WrongCall } from "../../terminal/failure.ts";
import type { ReportOptions } from "./command.ts";

const SHARD_VERSION = 1;
const FIRST_LINE = /^amberdeck shard (\d+)\n/;

/** What is to be played, and how it is to be judged. */
export interface Study {
  readonly plan: Plan;
  /** Each `--expect`, as it was typed. */
  readonly gates: readonly string[];
  readonly asked: ReportOptions;
}

interface ShardContent extends Study {
  readonly amberdeck: string;
  readonly cart: string;
  readonly shard: Shard;
  /** One for each of the plan's arms. */
  readonly batches: readonly Batch[];
}

interface ShardFile extends ShardContent {
  readonly path: string;
}

/** The option behind each part of a study, to say how two differ. */
const OPTIONS: readonly (readonly [option: string, part: (study: Study) => unknown])[] = [
  ["--bot", ({ plan }) => plan.bots],
  ["--games", ({ plan }) => plan.games],
  ["--seed", ({ plan }) => plan.setup.seed],
  ["--scenario", ({ plan }) => plan.scenarios],
  ["--campaign", ({ plan }) => plan.rounds],
  ["--set", ({ plan }) => plan.setup.tunables],
  ["--sweep", ({ plan }) => plan.sweeps],
  ["--surface or --args", ({ plan }) => plan.setup.surface],
  ["--init", ({ plan }) => plan.setup.init],
  ["--deck", ({ plan }) => plan.setup.deck],
  ["--max-ticks", ({ plan }) => plan.maxTicks],
  ["--think", ({ plan }) => plan.think],
  ["--rank", ({ plan }) => plan.nudges],
  ["--expect", ({ gates }) => gates],
  ["--seeds, --close-by, --ask-seer or --reach", ({ asked }) => asked],
  ["plan", ({ plan }) => plan],
];

function versionOf(bytes: Buffer): RegExpExecArray | null {
  return FIRST_LINE.exec(bytes.toString("latin1", 0, 40));
}

export const SHARD_FILE: FileKind = { name: "a playtest's shard", recognises: (bytes) => versionOf(bytes) !== null };

export function shardName({ number, count }: Shard): string {
  return `${number}-of-${count}.shard`;
}

/** Of all that the carts' games depend on. Replays, notes and the place of the folder are no part of it. */
function digestOf(main: Cart): string {
  const hash = createHash("sha256");
  const plain = (_: string, value: unknown): unknown => {
    if (ArrayBuffer.isView(value)) return void hash.update(value as Uint8Array);
    return value instanceof Map ? [...value] : value;
  };
  for (const { uses, ...cart } of cartsOf(main)) {
    const names = [...uses].map(([alias, used]) => [alias, used.name]);
    const sources = cart.sources.map(({ path, bytes }) => [path, Uint8Array.from(bytes)]);
    hash.update(JSON.stringify({ ...cart, sources, names }, plain));
  }
  return hash.digest("hex");
}

export function packShard(cart: Cart, study: Study, shard: Shard, batches: readonly Batch[]): Buffer {
  const content: ShardContent = { ...study, amberdeck: version, cart: digestOf(cart), shard, batches };
  return Buffer.concat([Buffer.from(`amberdeck shard ${SHARD_VERSION}\n`), gzipSync(serialize(content))]);
}

function readShard(path: string): ShardFile {
  const bytes = readWhole(path);
  const [line, format] = versionOf(bytes) ?? [];
  if (line === undefined) throw new WrongCall(`${path} is not a shard that amberdeck playtest --shard wrote`);
  if (Number(format) > SHARD_VERSION)
    throw new WrongCall(`${path} has version ${format}, from a newer Amberdeck; this one reads ${SHARD_VERSION}`);
  try {
    return { ...deserialize(gunzipSync(bytes.subarray(line.length))), path };
  } catch {
    // The checksum of gzip finds any change, and its own words would tell a user no more than these.
    throw new WrongCall(`${path} is damaged or cut short; play that shard again`);
  }
}

/** A file stands for itself, and a folder for the shards in and under it. */
function shardPaths(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) =>
    /(^|[\\/])[^.\\/][^\\/]*\.shard$/.test(name),
  );
  if (names.length === 0) throw new WrongCall(`${path} holds no .shard file`);
  return names.sort().map((name) => join(path, name));
}

function checkBelonging(file: ShardFile, first: ShardFile, digest: string): void {
  const { path, amberdeck, shard } = file;
  if (amberdeck !== version)
    throw new WrongCall(`${path} was played by Amberdeck ${amberdeck}, and this is ${version}`);
  if (file.cart !== digest) throw new WrongCall(`${path} was played on another cart, or on another state of this one`);
  const stranger = (why: string): WrongCall => new WrongCall(`${path} does not belong with ${first.path}: ${why}`);
  if (shard.count !== first.shard.count) throw stranger(`it is one of ${shard.count}, and not of ${first.shard.count}`);
  const [option] = OPTIONS.find(([, part]) => !isDeepStrictEqual(part(file), part(first))) ?? [];
  if (option) throw stranger(`it was played with another ${option}`);
}

/** All the shards of one study of this cart, in order. Any other set is refused, by the name of what is wrong. */
export function readShards(cart: Cart, paths: readonly string[]): ShardFile[] {
  const files = [...new Set(paths.flatMap(shardPaths))].map(readShard);
  const digest = digestOf(cart);
  const byNumber = new Map<number, ShardFile>();
  for (const file of files) {
    checkBelonging(file, files[0], digest);
    const { number, count } = file.shard;
    const twin = byNumber.get(number);
    if (twin) throw new WrongCall(`${twin.path} and ${file.path} are both shard ${number}/${count}`);
    byNumber.set(number, file);
  }
  const { count } = files[0].shard;
  const missing = Array.from({ length: count }, (_, i) => ({ number: i + 1, count })).filter(
    ({ number }) => !byNumber.has(number),
  );
  if (missing.length > 0) {
    const names = missing.map((shard) => `${shard.number}/${count} (${shardName(shard)})`).join(", ");
    throw new WrongCall(missing.length > 1 ? `the shards ${names} are missing` : `the shard ${names} is missing`);
  }
  return files.sort((a, b) => a.shard.number - b.shard.number);
}
