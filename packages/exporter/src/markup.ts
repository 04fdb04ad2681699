/** Text as HTML that shows it, in an element or a quoted attribute. XML takes it too. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
