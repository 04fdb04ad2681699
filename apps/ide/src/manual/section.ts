/** The part of a manual page under one heading, as the search finds it. */
export interface Section {
  /** From the manual's top folder, with the heading's anchor. */
  readonly address: string;
  readonly page: string;
  readonly heading: string;
  readonly text: string;
}
