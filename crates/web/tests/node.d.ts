// All that the package uses of Node.

declare module 'node:fs' {
  export function readFileSync(address: URL): Uint8Array<ArrayBuffer>;
}

declare module 'node:fs/promises' {
  export function readFile(address: URL): Promise<Uint8Array<ArrayBuffer>>;
}
