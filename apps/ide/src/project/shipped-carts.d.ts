declare module "virtual:shipped-carts" {
  /** Gives a zip, in base64. */
  type Part = () => Promise<{ default: string }>;
  const carts: readonly { name: string; game: Part; replays: Part }[];
  export default carts;
}
