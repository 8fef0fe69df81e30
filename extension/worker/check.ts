/** The connection test. It makes each kind of call that a lookup needs, and changes nothing. */
import { searchAlerts } from '../../shared/api/alerts';
import { getBinary } from '../../shared/api/binaries';
import type { Call, Input, Shape } from '../../shared/api/call';
import { observationSearch, processSearch } from '../../shared/api/investigate';
import { addOverride, searchOverrides } from '../../shared/api/reputation';
import { refusalOf } from '../../shared/api/rights';
import type { Feature } from '../../shared/api/permissions';
import { asMerlonError, faultOf, type Fault } from '../../shared/client/errors';
import { isRefusal } from '../../shared/hashes/inquiry';
import { clientOf } from './connections';
import { factsOf, type Post } from './posts';

type Ability = 'lists' | 'alerts' | 'processes' | 'observations' | 'binaries' | 'ban';

export interface Checked {
  tenant: string;
  /** The test itself could not be made. */
  fault?: Fault;
  /** `needs` is a permission, `licence`, or `write` for a key that may only read. */
  missing: { ability: Ability; needs: string }[];
}

const NO_FILE = '0'.repeat(64);

export async function checkPost(post: Post, signal: AbortSignal): Promise<Checked> {
  const client = clientOf(post.connection, post.tenant);
  const missing: Checked['missing'] = [];
  let licensed: Feature[] | undefined;

  async function probe<S extends Shape>(ability: Ability, call: Call<S>, input: Input<S>): Promise<boolean> {
    try {
      await client.call(call, input, signal);
      return true;
    } catch (error) {
      if (ability === 'binaries' && asMerlonError(error).kind === 'not-found') return true;
      if (!isRefusal(error)) throw error;
      const isUnlicensed = call.entitlement && licensed && !licensed.includes(call.entitlement);
      missing.push({ ability, needs: isUnlicensed ? 'licence' : (call.permission ?? '') });
      return false;
    }
  }

  try {
    const { facts, features } = await factsOf(post, signal);
    licensed = features;
    const body = { query: `process_hash:${NO_FILE}`, rows: 1 };
    await probe('lists', searchOverrides, { body: { rows: 1 } });
    await probe('alerts', searchAlerts, { body: { rows: 1 } });
    if (!(await probe('processes', processSearch.start, { body })))
      await probe('observations', observationSearch.start, { body });
    await probe('binaries', getBinary, { params: { sha256: NO_FILE } });
    const refusal = refusalOf(facts.rights, addOverride);
    if (refusal)
      missing.push({
        ability: 'ban',
        needs: refusal.code === 'MISSING_PERMISSION' ? refusal.permission : 'write',
      });
    return { tenant: post.tenant.name, missing };
  } catch (error) {
    return { tenant: post.tenant.name, missing: [], fault: faultOf(error) };
  }
}
