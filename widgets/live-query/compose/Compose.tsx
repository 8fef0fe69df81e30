/** Reads what the form starts from. */
import { useRef, type ReactNode } from 'react';
import * as api from '../../../shared/api/live-query';
import { MerlonError } from '../../../shared/client/errors';
import type { LiveQueryPlace } from '../../../shared/search/live-query-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { useWidth } from '../../../shared/ui/hooks';
import { NARROW_WIDTH, ScrollingPage } from '../../../shared/ui/page';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { RevisionContext, useRequest } from '../../../shared/ui/request';
import { Loaded } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { useReady } from '../../../shared/ui/use-subject';
import { queryMessages } from '../messages';
import { Sections } from '../navigation';
import { formMessages } from './messages';
import { QueryForm } from './QueryForm';

const WIDTH_FOR_TWO_COLUMNS = 860;

function Started({ place, isWide }: { place: LiveQueryPlace; isWide: boolean }): ReactNode {
  const t = useMessages(formMessages);
  const { client } = useTenant();
  const { runId, scheduleId, recommendedId, deviceId } = place;
  const request = useRequest<Partial<api.Template>>(place, async (signal) => {
    if (scheduleId) return client.call(api.getTemplate, { params: { templateId: scheduleId } }, signal);
    if (runId)
      return { ...(await client.call(api.getRun, { params: { runId } }, signal)), schedule: undefined };
    if (deviceId && !/^\d{1,15}$/.test(deviceId)) throw new MerlonError('config', t.badDevice);
    const device_id = deviceId ? [Number(deviceId)] : undefined;
    if (!recommendedId) return { device_filter: { device_id } };
    const { results } = await client.call(api.listRecommendedQueries, {}, signal);
    const found = results.find(({ id }) => id === recommendedId);
    if (!found) throw new MerlonError('not-found', t.noSuchRecommended);
    return {
      name: found.name,
      sql: found.sql,
      recommended_query_id: found.id,
      device_filter: { device_id, os: found.os },
    };
  });
  useReady(request.data !== undefined);
  return (
    <Loaded request={request} failureTitle={t.startFailed}>
      {(start) => <QueryForm {...{ place, start, isWide }} />}
    </Loaded>
  );
}

export function Compose({ place }: { place: LiveQueryPlace }): ReactNode {
  const t = useMessages(queryMessages);
  const page = useRef<HTMLDivElement>(null);
  const width = useWidth(page);
  return (
    <ScrollingPage ref={page} $isNarrow={width < NARROW_WIDTH}>
      <PageTitle title={t.title} isNarrow={width < NARROW_WIDTH} />
      <Sections current={place.scheduleId ? 'schedules' : 'new'} />
      {/* A refresh that failed would take the form away with it. */}
      <RevisionContext.Provider value={0}>
        <Started place={place} isWide={width >= WIDTH_FOR_TWO_COLUMNS} />
      </RevisionContext.Provider>
    </ScrollingPage>
  );
}
