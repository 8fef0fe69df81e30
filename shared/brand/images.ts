/** Only plain pictures are taken, known by their first bytes, so that no upload can hold a script. */
export const MAX_IMAGE_BYTES = 256 * 1024;

const SIGNATURES: Record<string, (bytes: string) => boolean> = {
  'image/png': (bytes) => bytes.startsWith('\x89PNG\r\n\x1a\n'),
  'image/jpeg': (bytes) => bytes.startsWith('\xff\xd8\xff'),
  'image/webp': (bytes) => bytes.startsWith('RIFF') && bytes.startsWith('WEBP', 8),
  'image/x-icon': (bytes) => bytes.startsWith('\0\0\x01\0'),
};

export const IMAGE_TYPES = Object.keys(SIGNATURES);

export interface Picture {
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Reads a `data:` address. The type that it claims is ignored. */
export function pictureOf(address: string): Picture | undefined {
  const [, encoded] = /^data:[\w/+.-]*;base64,([A-Za-z0-9+/]+={0,2})$/.exec(address) ?? [];
  if (!encoded || encoded.length % 4 !== 0) return undefined;
  const text = atob(encoded);
  const type = IMAGE_TYPES.find((name) => SIGNATURES[name]?.(text));
  return type ? { type, bytes: Uint8Array.from(text, (letter) => letter.charCodeAt(0)) } : undefined;
}
