/** The normal of the wall that stopped the last `map-move`, if one did. */
export type Hit = { readonly x: number; readonly y: number } | null;

/** A bot has a hit of its own, so that looking ahead changes nothing that the game can read. */
export class MapHits {
  game: Hit = null;
  bot: Hit = null;
}
