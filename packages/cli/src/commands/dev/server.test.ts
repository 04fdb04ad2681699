import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packZip } from "@amberdeck/emulator/cart";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { digestOf } from "./digest.ts";
import { type ServedCart, serveCart } from "./served-cart.ts";
import { type DevServer, startServer } from "./server.ts";

let root: string;
let cart: ServedCart;
let server: DevServer;
const at = (path: string) => join(root, path);

beforeEach(async () => {
  root = mkdtempSync(join(tmpdir(), "amberdeck-dev-"));
  for (const folder of ["site", "cart/src", "cart/.git", "outside", "safe"]) mkdirSync(at(folder), { recursive: true });
  const files = {
    "site/index.html": "<head></head>",
    "cart/cart.toml": '[cart]\nname = "x"\n',
    "cart/src/main.lsp": "old",
    "cart/.git/config": "hidden",
    "outside/secret": "secret",
    "safe/cart.toml": '[cart]\nname = "safe"',
    "safe/.env": "secret",
  };
  for (const [path, text] of Object.entries(files)) writeFileSync(at(path), text);
  cart = await serveCart(at("cart"));
  server = await startServer({ site: at("site"), served: { cart, token: "key" }, ports: [0] });
});

afterEach(async () => {
  await server.close();
  rmSync(root, { recursive: true });
});

function send(method: string, path: string, { body = undefined as string | undefined, headers = {} } = {}) {
  return new Promise<{ status?: number; text: string }>((resolve, reject) => {
    request({ host: "127.0.0.1", port: server.port, method, path, headers, agent: false }, async (response) =>
      resolve({ status: response.statusCode, text: (await response.toArray()).join("") }),
    )
      .on("error", reject)
      .end(body);
  });
}

const route = (action: string, query = {}) => `/private/key/cart/${action}?${new URLSearchParams(query)}`;
const put = (path: string, base: string | undefined, headers = {}) =>
  send("PUT", route("file", { path, base: digestOf(base) }), { body: "new", headers });

test("the page is told which cart is served, and the cart's files are listed without hidden ones", async () => {
  expect(decodeURIComponent((await send("GET", "/private/key/?paused")).text)).toContain(
    '"name":"cart","writable":true',
  );
  expect(JSON.parse((await send("GET", route("files"))).text).map(([path]) => path)).toEqual([
    "cart.toml",
    "src/main.lsp",
  ]);
});

test("a write or a deletion goes through only on the revision that it names", async () => {
  expect((await put("src/main.lsp", "stale")).status).toBe(409);
  expect((await send("DELETE", route("file", { path: "src/main.lsp", base: "" }))).status).toBe(409);
  expect(readFileSync(at("cart/src/main.lsp"), "utf8")).toBe("old");
  expect((await put("src/main.lsp", "old")).status).toBe(204);
  expect((await send("DELETE", route("file", { path: "src/main.lsp", base: digestOf("new") }))).status).toBe(204);
  expect(existsSync(at("cart/src/main.lsp"))).toBe(false);
});

test.each([
  { host: "example.org" },
  { host: "localhost.example.org" },
  { origin: "https://example.org" },
  { origin: "null" },
  { origin: "http://127.0.0.1:1" },
])("a request with %j is refused", async (headers) => {
  expect((await send("GET", "/private/key/", { headers })).status).toBe(403);
  expect((await put("src/main.lsp", "old", headers)).status).toBe(403);
  expect(readFileSync(at("cart/src/main.lsp"), "utf8")).toBe("old");
});

test("nothing outside the cart's folder, or hidden in it, is written", async () => {
  symlinkSync(at("outside"), at("cart/out"));
  symlinkSync(at("outside/secret"), at("cart/secret"));
  symlinkSync(at("cart/.git"), at("cart/git"));
  const paths = [
    "../outside/secret",
    "..\\outside\\secret",
    at("outside/secret"),
    "out/secret",
    "out/new/file",
    "secret",
    ".git/config",
    "git/config",
    "src",
    "",
  ];
  for (const path of paths) expect([path, (await put(path, "secret")).status]).toEqual([path, 403]);
  expect(readdirSync(at("outside"))).toEqual(["secret"]);
  expect(readFileSync(at("outside/secret"), "utf8")).toBe("secret");
});

test("nothing outside the site or the cart's folder is read", async () => {
  for (const path of ["/../outside/secret", "/%2e%2e/outside/secret", "/..%2foutside/secret"]) {
    expect((await send("GET", path)).status).toBe(404);
  }
  const body = JSON.stringify(["../outside/secret", ".git/config"]);
  expect((await send("POST", route("read"), { body })).text).toBe("[]");
  symlinkSync(at("outside/secret"), at("cart/link"));
  expect((await send("GET", route("files"))).text).toBe("link: this link leads outside the cart's folder");
});

test.each(["", "/private/", "/private/other", "/private/key0", "/private/other/../key"])(
  "under '%s', without the token, the cart is neither named, read nor written",
  async (prefix) => {
    const answers = [
      await send("GET", `${prefix}/`),
      await send("GET", `${prefix}/cart/files?id=${cart.id}`),
      await send("POST", `${prefix}/cart/read`, { body: '["src/main.lsp"]' }),
      await send("PUT", `${prefix}/cart/file?path=new.lsp&base=`, { body: "x" }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 403]);
    expect(decodeURIComponent(answers[0].text)).not.toContain('"cart"');
    expect(existsSync(at("cart/new.lsp"))).toBe(false);
  },
);

test("a used cart is served and written while the manifest names it, or is being mended", async () => {
  const listed = async (uses: string) => {
    writeFileSync(at("cart/cart.toml"), `[cart]\nname = "x"\n[uses]\n${uses}`);
    return JSON.parse((await send("GET", route("files"))).text).flatMap(([path]) => path.match(/^\.\..*/) ?? []);
  };
  expect((await put("../safe/a.lsp", undefined)).status).toBe(403);
  expect(await listed('safe = "../safe"\nb = "../outside"')).toEqual(["../safe/cart.toml"]);
  expect((await put("../safe/a.lsp", undefined)).status).toBe(204);
  expect(readFileSync(at("safe/a.lsp"), "utf8")).toBe("new");
  for (const path of ["../safe/.env", "../outside/secret", "../safe/../outside/secret"]) {
    expect([path, (await put(path, "secret")).status]).toEqual([path, 403]);
  }
  expect(await listed('safe = "../sa')).toEqual(["../safe/a.lsp", "../safe/cart.toml"]);
  expect(await listed("")).toEqual([]);
});

test("a used zip is served as one file, and only if it holds a cart", async () => {
  const zipOf = (path: string) => packZip(new Map([[path, new Uint8Array(1)]]));
  writeFileSync(at("a.zip"), await zipOf("a.lsp"));
  writeFileSync(at("b.zip"), await zipOf("taxes.txt"));
  for (const uses of ['a = "../a.zip"', 'a = "../a.zip"\nb = "../b.zip"']) {
    writeFileSync(at("cart/cart.toml"), `[cart]\nname = "x"\n[uses]\n${uses}`);
    expect([...(await cart.read()).keys()].sort()).toEqual(["../a.zip", "cart.toml", "src/main.lsp"]);
  }
});

test("a file past the cart's limit is refused before it is sent", async () => {
  expect((await put("big", undefined, { "content-length": 33 * 1024 * 1024 })).status).toBe(413);
});

test("the next port is taken when the first is in use, and a lone port in use is an error", async () => {
  const second = await startServer({ site: at("site"), ports: [server.port, 0] });
  expect(second.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(second.port).not.toBe(server.port);
  await second.close();
  await expect(startServer({ site: at("site"), ports: [server.port] })).rejects.toThrow("address already in use");
});

test("a fault is told once, and again if it comes back after it was mended", async () => {
  const told = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => told.mockRestore());
  const warningsAfter = async (used) => {
    writeFileSync(at("cart/cart.toml"), `[cart]\nname = "x"\n[uses]\nsafe = "${used}"\n`);
    await cart.read();
    return told.mock.calls.length;
  };
  symlinkSync(at("outside/secret"), at("safe/link"));
  mkdirSync(at("sound"));
  writeFileSync(at("sound/cart.toml"), '[cart]\nname = "sound"');
  const counts = [];
  for (const used of ["../safe", "../safe", "../sound", "../safe"]) counts.push(await warningsAfter(used));
  expect(counts).toEqual([1, 1, 1, 2]);
});
