import type { Records } from '../store/records';
import { digest, isSame, randomCode, randomSecret } from './secrets';
import type { Holder } from './users';

export interface ApiKey extends Holder {
  id: string;
  name: string;
  secretDigest: string;
  /** Embed tokens carry it, so that they die when the key is removed or its secret is replaced. */
  generation: string;
  createTime: number;
  /** Set on a key that a person made for their extension. */
  personal?: { userId: number; access: 'read' | 'write' };
}

export class ApiKeys {
  constructor(private readonly records: Records<ApiKey>) {}

  /** Gives the `<secret>/<id>` token, which cannot be recovered later. */
  async create(name: string, holder: Holder & Pick<ApiKey, 'personal'>): Promise<string> {
    const [id, secret] = [randomCode(10), randomCode(32)];
    const key = { ...holder, id, name, secretDigest: digest(secret), generation: randomSecret() };
    await this.records.put(id, { ...key, createTime: Date.now() });
    return `${secret}/${id}`;
  }

  get(id: string): ApiKey | undefined {
    return this.records.get(id);
  }

  ownedBy(userId: number): ApiKey[] {
    const own = this.records.all().filter(({ personal }) => personal?.userId === userId);
    return own.sort((a, b) => b.createTime - a.createTime);
  }

  verify(token: string): ApiKey | undefined {
    const [secret = '', id = ''] = token.split('/');
    const key = this.get(id);
    return key && isSame(key.secretDigest, digest(secret)) ? key : undefined;
  }

  remove(id: string): Promise<void> {
    return this.records.remove(id);
  }
}
