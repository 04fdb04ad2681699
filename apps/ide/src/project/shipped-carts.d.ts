declare module "virtual:shipped-carts" {
  type Part = () => Promise<{ texts: [path: string, text: string][]; binaries: [path: string, base64: string][] }>;
  const carts: readonly { name: string; role: "game" | "set-piece" | "library"; game: Part; replays: Part }[];
  export default carts;
}
