import { type CartFiles, manifestOf, unlessFaulty } from "@amberdeck/emulator/cart";
import { storedFiles } from "./browser-home.ts";
import { committed, keysOf, type ProjectRecord, projectDatabase } from "./database.ts";
import { servedCart } from "./folder-home.ts";
import { newId, type OpenProject } from "./open-project.ts";
import { opened, startProject } from "./opening.ts";
import { SHIPPED, shippedId, shippedName } from "./shipped.ts";

export interface Listed extends ProjectRecord {
  readonly kind: "own" | "shipped" | "folder";
}

function kindOf(id: string): Listed["kind"] {
  if (shippedName(id)) return "shipped";
  const served = servedCart();
  return served?.writable && served.id === id ? "folder" : "own";
}

/** Every project: stored, shipped, served, and open but not saved. The last saved come first. */
export async function listProjects(): Promise<Listed[]> {
  const served = servedCart();
  const records: ProjectRecord[] = [
    ...(served ? [{ id: served.id, name: served.name }] : []),
    ...SHIPPED.map((name) => ({ id: shippedId(name), name })),
    ...[...opened.values()].map(({ record }) => record),
    // Storage that cannot be read is reported where a project is opened or saved.
    ...(await projectDatabase()
      .then((database) => database.getAll("projects"))
      .catch(() => [])),
  ];
  return [...new Map(records.map((record) => [record.id, record])).values()]
    .map((record) => ({ ...record, kind: kindOf(record.id) }))
    .sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** A project's files, unsaved changes and all. Undefined for a shipped cart that is neither open nor edited. */
export async function filesOfProject(id: string): Promise<CartFiles | undefined> {
  const open = opened.get(id);
  await open?.refresh();
  return open?.copy.files ?? storedFiles(id).catch(() => undefined);
}

/** Undefined if its cart.toml is broken. Such a cart is still worth keeping, to be mended. */
export function cartNameOf(files: CartFiles | undefined): string | undefined {
  return files && unlessFaulty(() => manifestOf(files).name);
}

/** Each key of the deck state that a project has, and which project that is. */
export async function deckKeys(): Promise<Map<string, Listed>> {
  const keys = new Map<string, Listed>();
  for (const project of (await listProjects()).reverse()) {
    keys.set(project.deckKey ?? cartNameOf(await filesOfProject(project.id)) ?? project.name, project);
  }
  return keys;
}

export function freeName(wanted: string, taken: { has(name: string): boolean }): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  return name;
}

/** Stores files as a project that shares neither its name nor its part of the deck state with another. */
export async function createProject(
  wanted: string,
  found: CartFiles,
  id = newId(),
  wantedKey?: string,
): Promise<OpenProject> {
  const files = (await import("./manifest-edits.ts")).withManifest(found);
  const [projects, keys] = [await listProjects(), await deckKeys()];
  for (const [key, holder] of keys) if (holder.id === id) keys.delete(key);
  const names = projects.filter((other) => other.id !== id && !other.deletedAt).map((other) => other.name);
  const cartName = cartNameOf(files) ?? wanted;
  const key = freeName(wantedKey ?? cartName, keys);
  const deckKey = key === cartName ? undefined : key;
  const project = startProject({ id, name: freeName(wanted, new Set(names)), deckKey }, files);
  await project.save();
  return project;
}

export async function updateProject(
  id: string,
  change: Pick<Partial<ProjectRecord>, "name" | "deletedAt">,
): Promise<void> {
  const open = opened.get(id);
  await open?.save();
  const transaction = (await projectDatabase()).transaction("projects", "readwrite");
  await committed(transaction, async () => {
    const stored = await transaction.store.get(id);
    if (stored) await transaction.store.put({ ...stored, ...change });
  });
  if (!open) return;
  open.record = { ...open.record, ...change };
  open.changed();
}

/** Removes a project, its history and all that is kept with it for good. */
export async function eraseProject(id: string): Promise<void> {
  const stores = ["projects", "files", "versions", "versionBytes", "baselines", "kept"] as const;
  const transaction = (await projectDatabase()).transaction(stores, "readwrite");
  await committed(transaction, async () => {
    const versions = await transaction.objectStore("versions").index("project").getAllKeys(id);
    await Promise.all([
      transaction.objectStore("projects").delete(id),
      transaction.objectStore("files").delete(keysOf(id)),
      transaction.objectStore("kept").delete(keysOf(id)),
      transaction.objectStore("baselines").delete(id),
      ...versions.map((version) => transaction.objectStore("versions").delete(version)),
      ...versions.map((version) => transaction.objectStore("versionBytes").delete(version)),
    ]);
  });
  opened.delete(id);
}
