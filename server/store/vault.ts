import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError, codeOf } from '../errors';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The data folder's own secret, kept outside the database so that a copy of that file alone reveals no key. */
export class Vault {
  readonly signingKey: Uint8Array;
  readonly frameKey: Uint8Array;
  private readonly sealingKey: Uint8Array;

  private constructor(secret: string) {
    const derive = (purpose: string): Uint8Array =>
      new Uint8Array(hkdfSync('sha256', secret, '', purpose, 32));
    this.signingKey = derive('embed tokens');
    this.frameKey = derive('frame ids');
    this.sealingKey = derive('vendor keys');
  }

  static async open(folder: string): Promise<Vault> {
    const file = join(folder, 'secret.key');
    try {
      return new Vault(await readFile(file, 'utf8'));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
    const secret = randomBytes(32).toString('hex');
    await writeFile(`${file}.new`, secret, { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
    return new Vault(secret);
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
        'A stored secret does not match secret.key. Restore that file, or link the tenant again.';
      throw new ApiError(502, 'VENDOR_KEY_UNREADABLE', message);
    }
  }
}
