// The machine's packages are checked without the DOM's and Node's types. These are the host globals that they may use.
declare class TextEncoder {
  encode(text?: string): Uint8Array<ArrayBuffer>;
}

declare class TextDecoder {
  constructor(label?: string, options?: { fatal?: boolean; ignoreBOM?: boolean });
  decode(bytes?: Uint8Array): string;
}

declare function btoa(bytes: string): string;
declare function atob(base64: string): string;
