import { MINUTE } from '../../shared/time/relative';
import type { Records } from '../store/records';
import type { Holder } from './access/holders';
import { digest, hasDigest, randomCode, randomSecret } from './secrets';

/** How stale a key's last use may be. Storing each one would turn every read into a write. */
const USE_INTERVAL = MINUTE;

/** Alerts before `time` have been taken, and so have the first `skip` at that very time. */
export interface FeedPlace {
  time: number;
  skip: number;
}

export interface ApiKey extends Holder {
  id: string;
  name: string;
  description?: string;
  secretDigest: string;
  /** Embed tokens carry it, so that they die when the key is removed or its secret is replaced. */
  generation: string;
  createTime: number;
  updateTime?: number;
  /** Set on a key that a person made for their extension. */
  personal?: { userId: number; access: 'read' | 'write' };
  /** The person who was shown its secret. A key from the command line has none. */
  ownerId?: number;
  /** Where it may be used from. Empty allows anywhere. */
  addresses?: string[];
  subscription?: { severity: number; place: FeedPlace };
  lastUse?: { time: number; ip: string };
}

type NewKey = Omit<ApiKey, 'id' | 'secretDigest' | 'generation' | 'createTime'>;

export function ownerIdOf({ personal, ownerId }: ApiKey): number | undefined {
  return personal?.userId ?? ownerId;
}

function sealed(secret: string): Pick<ApiKey, 'secretDigest' | 'generation'> {
  return { secretDigest: digest(secret), generation: randomSecret() };
}

export class ApiKeys {
  constructor(private readonly records: Records<ApiKey>) {}

  /** The secret cannot be recovered later. */
  async add(terms: NewKey, createTime = Date.now()): Promise<{ key: ApiKey; secret: string }> {
    const [id, secret] = [randomCode(10), randomCode(32)];
    return {
      key: await this.records.put(id, { ...terms, id, ...sealed(secret), createTime }),
      secret,
    };
  }

  /** Gives the `<secret>/<id>` token. */
  async create(name: string, holder: Holder & Pick<ApiKey, 'personal'>): Promise<string> {
    const { key, secret } = await this.add({ ...holder, name });
    return `${secret}/${key.id}`;
  }

  get(id: string): ApiKey | undefined {
    return this.records.get(id);
  }

  all(): ApiKey[] {
    return this.records.all();
  }

  /** Those whose home is this tenant. */
  at(org: string): ApiKey[] {
    return this.all().filter(({ homeOrg }) => homeOrg === org);
  }

  /** A person's extension keys. */
  ownedBy(userId: number): ApiKey[] {
    const own = this.all().filter(({ personal }) => personal?.userId === userId);
    return own.sort((a, b) => b.createTime - a.createTime);
  }

  /** Every key that is held to a person's rights. */
  answeringTo(userId: number): ApiKey[] {
    return this.all().filter((key) => ownerIdOf(key) === userId);
  }

  verify(token: string): ApiKey | undefined {
    const [secret = '', id = ''] = token.split('/');
    const key = this.get(id);
    return key && hasDigest(secret, key.secretDigest) ? key : undefined;
  }

  async update(key: ApiKey, change: Partial<ApiKey>): Promise<ApiKey> {
    const current = this.get(key.id);
    return current ? this.records.put(key.id, { ...current, ...change }) : key;
  }

  async regenerate(key: ApiKey, ownerId: number | undefined): Promise<string> {
    const secret = randomCode(32);
    await this.update(key, { ...sealed(secret), ownerId, updateTime: Date.now() });
    return secret;
  }

  async noteUse(key: ApiKey, ip: string): Promise<void> {
    const time = Date.now();
    if (time - (key.lastUse?.time ?? 0) >= USE_INTERVAL) await this.update(key, { lastUse: { time, ip } });
  }

  remove(id: string): Promise<void> {
    return this.records.remove(id);
  }
}
