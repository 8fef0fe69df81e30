import type { Exchange } from '../../gateway/exchange';
import type { Scope } from '../../store/telemetry/collections';

/** For a call that is answered at once, with no job. */
export function scopeOf({ core, tenant }: Exchange): Scope {
  return { reader: core.database.searching(), org: tenant.key, now: Date.now() };
}
