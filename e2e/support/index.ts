import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { type DevServer, startDev } from "./dev-server.ts";
import { IdePage } from "./ide.ts";
import { test as base } from "./jitter.ts";

interface Opening {
  /** A shipped cart's name. */
  cart?: string;
  /** A cart's folder, of which a copy is served. */
  folder?: string;
  /** A cart to serve from a new folder, or files to add to `folder`'s. It gets a cart.toml if it has none. */
  files?: Record<string, string | Uint8Array>;
  /** Such as "paused&seed=7". */
  query?: string;
}

class Ide extends IdePage {
  /** The server of this test's own folder, if it has one. */
  server?: DevServer;

  constructor(
    page: Page,
    public url: string,
    readonly folder: string,
  ) {
    super(page);
  }

  async open({ cart, folder, files, query }: Opening = {}): Promise<void> {
    if (folder || files) {
      if (folder) cpSync(folder, this.folder, { recursive: true });
      else this.writeOnDisk("cart.toml", '[cart]\nname = "sample"\n');
      for (const [path, content] of Object.entries(files ?? {})) this.writeOnDisk(path, content);
      this.server ??= await startDev(this.folder);
      this.url = this.server.url;
    }
    await this.page.goto(`${this.url}?${[cart && `cart=${cart}`, query].filter(Boolean).join("&")}`);
    await expect(this.page).toHaveTitle(/· Amberdeck/);
    await expect(this.page.getByRole("region", { name: "Stage" }).locator("canvas")).toBeAttached();
  }

  /** Opens the same address in another tab of the same browser. */
  async newTab(): Promise<IdePage> {
    const page = await this.page.context().newPage();
    await page.goto(`${this.url}?paused`);
    return new IdePage(page);
  }

  /** Undefined for a file that is not there yet, since `expect.poll` gives up if its callback throws. */
  onDisk(path: string): string | undefined {
    const file = join(this.folder, path);
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  }

  writeOnDisk(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }
}

/** Gives `ide`, and fails a test in which the page throws. */
export const test = base.extend<{ ide: Ide }, { devServer: DevServer }>({
  // Filling the offline cache would cost each test a copy of the whole site.
  serviceWorkers: "block",
  devServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startDev();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  ide: async ({ page, context, devServer }, use, info) => {
    const thrown: string[] = [];
    context.on("weberror", (event) => thrown.push(event.error().stack ?? event.error().message));
    const ide = new Ide(page, devServer.url, info.outputPath("sample"));
    await use(ide);
    await ide.server?.stop();
    expect(thrown).toEqual([]);
  },
});

export { expect, IdePage, startDev };
