import * as api from '../../../shared/api/live-query';
import { MAX_SEARCH_DEPTH } from '../../../shared/api/search';
import { MerlonError } from '../../../shared/client/errors';
import { deviceIdsWith } from '../../../shared/devices/ids';
import type { LiveQueryPlace } from '../../../shared/search/live-query-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { useTenant } from '../../../shared/ui/tenant';
import { useToast } from '../../../shared/ui/Toasts';
import { filterOf, inventoryCriteriaOf, recurrenceOf, type Draft, type Target } from './draft';
import { formMessages } from './messages';

/** Runs the draft, schedules it, or saves it over a schedule. It gives the page that shows the outcome. */
export function useSubmit(templateId: string | undefined): (draft: Draft) => Promise<LiveQueryPlace> {
  const t = useMessages(formMessages);
  const [{ client, emit }, toast] = [useTenant(), useToast()];

  async function membersOf(target: Target): Promise<number[]> {
    const ids = await deviceIdsWith(client, inventoryCriteriaOf(target));
    if (!ids) throw new MerlonError('invalid', t.largeGroup({ limit: MAX_SEARCH_DEPTH }));
    if (ids.length === 0) throw new MerlonError('invalid', t.emptyGroup);
    return ids;
  }

  return async (draft) => {
    const { name, sql, target, notifies, recommendedId } = draft;
    const device_filter = {
      ...filterOf(target),
      ...(target.kind === 'groups' && { device_id: await membersOf(target) }),
    };
    const question = {
      name,
      sql,
      device_filter,
      notify_on_finish: notifies,
      recommended_query_id: recommendedId || null,
    };
    if (!draft.isScheduled) {
      const { id } = await client.call(api.startRun, { body: question });
      emit('action', { action: 'run-query', id });
      return { view: 'run', runId: id };
    }
    const schedule = recurrenceOf(draft);
    const { id } = await (templateId
      ? client.call(api.updateTemplate, {
          params: { templateId },
          body: { ...question, schedule: { ...schedule, status: 'ACTIVE' } },
        })
      : client.call(api.createTemplate, { body: { ...question, schedule } }));
    emit('action', { action: 'save-query-schedule', id });
    toast({ text: t.saved({ name }) });
    return { view: 'schedules' };
  };
}
