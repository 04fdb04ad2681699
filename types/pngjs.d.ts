// The build of pngjs that carries its own zlib, and so runs in browsers and in Node alike.
declare module "pngjs/browser.js" {
  const pngjs: {
    PNG: { sync: { read(png: Uint8Array): { width: number; height: number; data: Uint8Array } } };
  };
  export default pngjs;
}

declare module "buffer/index.js" {
  export const Buffer: { from(bytes: Uint8Array): Uint8Array; from(text: string, encoding: "base64"): Uint8Array };
}
