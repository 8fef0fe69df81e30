import { DAY } from '../../../shared/time/relative';
import type { Records } from '../../store/records';
import type { Vault } from '../../store/vault';

const LIFETIME = 3650 * DAY;
const CURRENT = 'saml';

export interface StoredSigningKey {
  certificate: string;
  sealedKey: string;
}

/** The server's own key for SAML requests. It is made when first needed, since most servers never need one. */
export class SigningKey {
  private making: Promise<StoredSigningKey> | undefined;

  constructor(
    private readonly records: Records<StoredSigningKey>,
    private readonly vault: Vault,
  ) {}

  async get(): Promise<{ certificate: string; privateKey: string }> {
    const { certificate, sealedKey } =
      this.records.get(CURRENT) ??
      (await (this.making ??= this.make().finally(() => (this.making = undefined))));
    return { certificate, privateKey: this.vault.unseal(sealedKey) };
  }

  private async make(): Promise<StoredSigningKey> {
    const { generate } = await import('selfsigned');
    const made = await generate([{ name: 'commonName', value: 'Merlon SAML' }], {
      keySize: 2048,
      algorithm: 'sha256',
      notAfterDate: new Date(Date.now() + LIFETIME),
    });
    return this.records.put(CURRENT, { certificate: made.cert, sealedKey: this.vault.seal(made.private) });
  }
}
