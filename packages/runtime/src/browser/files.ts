/** Long enough for the browser to have started reading the blob. */
const KEEP_URL_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, content: Uint8Array | string, type = "application/octet-stream"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

interface Wanted {
  /** Endings, such as ".zip,.lsp". */
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
}

/** Asks the user for files, and gives none if they cancel. */
export function pickFiles({ accept = "", multiple = false, folder = false }: Wanted = {}): Promise<File[]> {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept, multiple, webkitdirectory: folder });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
