import * as api from '../../../shared/api/forwarders';
import type { Client } from '../../../shared/client/client';
import { MerlonError } from '../../../shared/client/errors';
import { reworded } from '../../../shared/client/reworded';
import { settingsOf, without } from '../../../shared/forwarders/filters';
import type { EditorWords } from '../messages';

/**
 * Deletes the filters that are no longer wanted, and posts the new ones. On a failure it puts the old ones back, and
 * rejects with what the forwarder is left with. A call that failed may have had its effect, so only a reading is believed.
 */
export async function replaceFilters(
  t: EditorWords,
  client: Client,
  configId: string,
  old: api.Filter[],
  wanted: api.FilterSettings[],
): Promise<void> {
  const params = { configId };
  const read = (): Promise<api.Filter[]> => client.call(api.listFilters, { params });
  const remove = ({ id }: api.Filter): Promise<unknown> =>
    client.call(api.deleteFilter, { params: { configId, filterId: id } });

  async function putBack(): Promise<api.Filter[]> {
    const left = await read().catch(() => undefined);
    // One at a time, and past any that fails, so that as much as possible is as it was.
    const pass = (): undefined => undefined;
    for (const filter of without(left ?? [], old)) await remove(filter).catch(pass);
    for (const filter of without(old, left ?? old.filter((one) => !deleted.includes(one))))
      await client.call(api.addFilter, { params, body: settingsOf(filter) }).catch(pass);
    return read();
  }

  const deleted: api.Filter[] = [];
  try {
    for (const filter of without(old, wanted)) {
      await remove(filter);
      deleted.push(filter);
    }
    const body = without(wanted, old).map(settingsOf);
    if (body.length > 0) await client.call(api.addFilters, { params, body });
    if (without(wanted, await read()).length > 0) throw new MerlonError('upstream', t.notAllTaken);
  } catch (failure) {
    const left = await putBack().catch(() => undefined);
    const isRestored = left?.length === old.length && without(old, left).length === 0;
    const isUnfiltered = left?.every(({ enabled }) => !enabled);
    const words = isRestored ? t.restored : isUnfiltered ? t.leftUnfiltered : t.notRestored;
    throw reworded(failure, (cause) => words({ cause }));
  }
}
