// Both edit cart.toml, with a library that is too large to load before it is needed.
export const fileActions = (): Promise<typeof import("./file-actions.ts")> => import("./file-actions.ts");
export const cartActions = (): Promise<typeof import("./carts/actions.tsx")> => import("./carts/actions.tsx");
