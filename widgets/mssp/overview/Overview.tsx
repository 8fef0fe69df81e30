import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { getOverview, markOverviewSeen, SEVERE, type TenantOverview } from '../../../shared/api/mssp';
import { SECOND } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Input, LinkButton } from '../../../shared/ui/controls';
import { Muted, Row, Spacer } from '../../../shared/ui/layout';
import { useAction } from '../../../shared/ui/request';
import { Failure, Loading, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { Time, useFormats } from '../../../shared/ui/Time';
import { useReady } from '../../../shared/ui/use-subject';
import { LinkButtons } from '../links/LinkButtons';
import { msspMessages, overviewMessages } from '../messages';
import { isBehind } from '../SyncStatus';
import { ViewPage, type ViewProps } from '../ViewPage';
import { OverviewTable } from './OverviewTable';

/** It is read from Merlon's own store, so asking often costs the vendor nothing. */
const REFRESH_INTERVAL = 30 * SECOND;
const WHILE_BACKFILLING = 2 * SECOND;

export function Overview({ tabs, search }: ViewProps): ReactNode {
  const t = useMessages(overviewMessages);
  const words = useMessages(msspMessages);
  const { client } = useTenant();
  const { number } = useFormats();
  const [typed, setTyped] = useState(String(search.query ?? ''));
  const { data: latest, error, reload } = useCall(getOverview, {});
  const marking = useAction();
  // A failed refresh leaves the last figures up, and says so.
  const [data, setData] = useState(latest);
  if (latest && latest !== data) setData(latest);
  useReady(data !== undefined);

  const rows = data?.results ?? [];
  const isFilling = rows.some(
    ({ sync, sensors, sensors_error }) =>
      sync.state === 'BACKFILLING' || (sync.state === 'CURRENT' && !sensors && !sensors_error),
  );
  useEffect(() => {
    const timer = setInterval(
      () => document.hidden || reload(),
      isFilling ? WHILE_BACKFILLING : REFRESH_INTERVAL,
    );
    return () => clearInterval(timer);
  }, [isFilling, reload]);

  const total = (id: 'open' | 'severe' | 'fresh'): string =>
    number(rows.reduce((sum, { alerts }) => sum + (alerts?.[id] ?? 0), 0));
  const behind = rows.filter(({ sync }) => isBehind(sync)).length;
  const isWanted = ({ tenant }: TenantOverview): boolean =>
    `${tenant.name}\n${tenant.org_key}`.toLowerCase().includes(typed.trim().toLowerCase());
  return (
    <ViewPage tabs={tabs} buttons={<LinkButtons />}>
      {error && (
        <Failure error={error} title={data ? t.notRefreshed : t.failed} onRetry={reload} isLarge={!data} />
      )}
      {!data && !error && <Loading isLarge />}
      {data && (
        <>
          <Totals $wrap $gap={16}>
            <span>
              <strong>{words.tenants(rows.length)}</strong>
            </span>
            <span>
              <strong>{total('open')}</strong> <Muted>{t.totalOpen}</Muted>
            </span>
            <span>
              <strong>{total('severe')}</strong> <Muted>{t.totalSevere({ severity: SEVERE })}</Muted>
            </span>
            <span>
              <strong>{total('fresh')}</strong>{' '}
              <Muted>
                {t.totalFresh} <Time value={data.since} />
              </Muted>{' '}
              <LinkButton onClick={() => marking.run(() => client.call(markOverviewSeen, {}).then(reload))}>
                {t.markSeen}
              </LinkButton>
            </span>
            <Spacer />
            <Find
              type="search"
              aria-label={words.find}
              placeholder={words.find}
              value={typed}
              onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </Totals>
          {marking.error && <Failure error={marking.error} />}
          {behind > 0 && <Notice tone="warning">{t.incomplete(behind)}</Notice>}
          <OverviewTable rows={rows.filter(isWanted)} since={data.since} />
        </>
      )}
    </ViewPage>
  );
}

const Totals = styled(Row)`
  row-gap: 4px;

  strong {
    font-size: 15px;
    font-weight: 600;
  }
`;

const Find = styled(Input)`
  width: 220px;
`;
