// Edits of cart.toml that keep its comments and layout. The library is large, so this is an entry of its own.
export { aliasFor, type ManifestData, newManifest, withLink, withManifestEdit, withOwnName } from "./manifest.ts";
