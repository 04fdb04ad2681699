/** The text of the built player.html, which lies beside the IDE. */
export async function fetchPlayer(): Promise<string> {
  const player = await fetch("./player.html");
  if (!player.ok) throw new Error(`The player's page could not be fetched from this site (${player.status}).`);
  return player.text();
}
