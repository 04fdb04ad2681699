import type { Page } from "@playwright/test";

/** The keys in one store of the browser's project database. */
export function storedKeys(page: Page, store: string): Promise<IDBValidKey[]> {
  return page.evaluate(
    (name) =>
      new Promise<IDBValidKey[]>((resolve) => {
        const request = indexedDB.open("amberdeck-projects");
        request.onsuccess = () => {
          const keys = request.result.transaction(name).objectStore(name).getAllKeys();
          keys.onsuccess = () => resolve(keys.result);
          request.result.close();
        };
      }),
    store,
  );
}
