export const CART_ARGUMENT = "a folder with a cart.toml, a .zip of one, a .lsp file, or an exported .html";
