/** Deletes what has fallen due: once the server is listening, and then every hour. */
import { HOUR } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { causeOf } from '../../errors';
import { deprovisionDue } from './deprovision';
import { applyRetention } from './retention';

async function deleteDue(core: Core): Promise<void> {
  await deprovisionDue(core);
  for (const { key } of core.tenants.all()) {
    // Read again, since its retention may have been lengthened while another's was applied.
    const tenant = core.tenants.get(key);
    if (!tenant) continue;
    await applyRetention(core, tenant).catch((error: unknown) =>
      core.log(`The retention of ${key} was not applied: ${causeOf(error)}`),
    );
  }
}

export function startUpkeep(core: Core): void {
  if (core.settings.readOnly) return;
  void deleteDue(core);
  setInterval(() => void deleteDue(core), HOUR).unref();
}
