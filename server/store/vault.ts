import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { ApiError } from '../errors';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The data folder's own secret, kept outside the database so that a copy of that file alone reveals no key. */
export class Vault {
  readonly signingKey: Uint8Array;
  readonly frameKey: Uint8Array;
  private readonly sealingKey: Uint8Array;

  constructor(readonly secret: string) {
    const derive = (purpose: string): Uint8Array =>
      new Uint8Array(hkdfSync('sha256', secret, '', purpose, 32));
    this.signingKey = derive('embed tokens');
    this.frameKey = derive('frame ids');
    this.sealingKey = derive('vendor keys');
  }

  seal(text: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.sealingKey, nonce);
    const sealed = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64');
  }

  unseal(sealed: string): string {
    const bytes = Buffer.from(sealed, 'base64');
    const decipher = createDecipheriv(CIPHER, this.sealingKey, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    try {
      return Buffer.concat([
        decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
        decipher.final(),
      ]).toString();
    } catch {
      const message =
        'The vendor’s key was sealed with a secret key that has been replaced. Link the tenant again.';
      throw new ApiError(502, 'VENDOR_KEY_UNREADABLE', message);
    }
  }
}
