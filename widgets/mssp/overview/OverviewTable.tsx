import { ArrowDown, Clock } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { TenantOverview } from '../../../shared/api/mssp';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { Clipped, Muted, Row } from '../../../shared/ui/layout';
import { Card, PlainTable } from '../../../shared/ui/page';
import { PageLink } from '../../../shared/ui/PageLink';
import { Severity } from '../../../shared/ui/Severity';
import { visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { color, line } from '../../../shared/ui/tokens';
import { msspMessages, overviewMessages } from '../messages';
import { isBehind, SyncStatus, troubleOf } from '../SyncStatus';
import { FIGURES, SEVERE_ALERTS, sorted, type Figure, type SortKey } from './figures';

const [ALERT_FIGURES, SENSOR_FIGURES] = ['alerts', 'sensors'].map((name) =>
  FIGURES.filter(({ group }) => group === name),
);

export function OverviewTable({ rows, since }: { rows: TenantOverview[]; since: string }): ReactNode {
  const t = useMessages(overviewMessages);
  const words = useMessages(msspMessages);
  const [sort, setSort] = useState<SortKey>('severe');
  const heading = (key: SortKey, name: string, isNumeric = false): ReactNode => (
    <th
      key={key}
      scope="col"
      data-numeric={isNumeric}
      aria-sort={key !== sort ? undefined : key === 'name' ? 'ascending' : 'descending'}
    >
      <SortButton title={t.sortBy({ name })} onClick={() => setSort(key)}>
        {name}
        {key === sort && <ArrowDown />}
      </SortButton>
    </th>
  );
  return (
    <Frame>
      <Grid aria-label={words.overview}>
        <thead>
          <tr>
            <td />
            <th scope="colgroup" colSpan={4}>
              {t.alerts}
            </th>
            <th scope="colgroup" colSpan={4}>
              {t.sensors}
            </th>
            <td />
          </tr>
          <tr>
            {heading('name', words.tenant)}
            {ALERT_FIGURES?.map(({ id }) => heading(id, t[id], true))}
            {heading('oldest', t.oldest)}
            {SENSOR_FIGURES?.map(({ id }) => heading(id, t[id], true))}
            <th scope="col">{words.sync}</th>
          </tr>
        </thead>
        <tbody>
          {sorted(rows, sort).map((row) => (
            <TenantRow key={row.tenant.org_key} {...{ row, since }} />
          ))}
        </tbody>
      </Grid>
      {rows.length === 0 && (
        <Muted as="p" style={{ padding: 12 }}>
          {words.noneFound}
        </Muted>
      )}
    </Frame>
  );
}

function TenantRow({ row, since }: { row: TenantOverview; since: string }): ReactNode {
  const words = useMessages(msspMessages);
  const { tenant, sync, alerts, sensors_error } = row;
  const oldest = alerts?.oldest_severe;
  const trouble = troubleOf(sync, words) || sensors_error;
  const cell = (figure: Figure): ReactNode => <Count key={figure.id} {...{ row, figure, since }} />;
  return (
    <tr>
      <th scope="row">
        <PageLink to={{ page: '' }} org={tenant.org_key}>
          <Clipped>{visible(tenant.name)}</Clipped>
        </PageLink>
        <Small>
          {[tenant.org_key, tenant.kind !== 'linked' && words[tenant.kind]].filter(Boolean).join(' · ')}
        </Small>
      </th>
      {ALERT_FIGURES?.map(cell)}
      <td>
        {oldest && (
          <Row>
            <Severity value={oldest.severity} />
            <PageLink
              to={{
                page: 'alerts',
                state: {
                  ...SEVERE_ALERTS,
                  sort: { field: 'backend_timestamp', order: 'ASC' },
                  open: oldest.id,
                },
              }}
              org={tenant.org_key}
              title={visible(oldest.reason ?? '')}
            >
              <Time value={oldest.time} isRelative />
            </PageLink>
          </Row>
        )}
      </td>
      {SENSOR_FIGURES?.map(cell)}
      <td>
        <SyncStatus sync={sync} />
        {trouble && <Small title={visible(trouble)}>{visible(trouble)}</Small>}
      </td>
    </tr>
  );
}

function Count({ row, figure, since }: { row: TenantOverview; figure: Figure; since: string }): ReactNode {
  const t = useMessages(overviewMessages);
  const { number } = useFormats();
  const count = figure.countOf(row);
  const isStale = figure.group === 'alerts' ? isBehind(row.sync) : row.sensors?.is_stale;
  if (count === undefined) {
    return (
      <td data-numeric>
        <Muted role="img" aria-label={t.unknown} title={t.unknown}>
          —
        </Muted>
      </td>
    );
  }
  return (
    <td data-numeric>
      {isStale && (
        <Stale role="img" aria-label={t.stale} title={t.stale}>
          <Clock />
        </Stale>
      )}
      <PageLink
        to={figure.listOf(since)}
        org={row.tenant.org_key}
        title={t.figure({ count, what: t[figure.id], tenant: row.tenant.name })}
      >
        {figure.tone && count > 0 ? <Pill $tone={figure.tone}>{number(count)}</Pill> : number(count)}
      </PageLink>
    </td>
  );
}

const Frame = styled(Card)`
  padding: 0;
  overflow: auto hidden;
`;

const Grid = styled(PlainTable)`
  white-space: nowrap;

  th,
  td {
    padding: 4px 12px;
  }
  [scope='colgroup'] {
    padding-bottom: 0;
    border-left: ${line};
    font-weight: 600;
  }
  thead tr + tr > :is(:nth-child(2), :nth-child(6), :last-child),
  thead tr:first-child > :last-child,
  tbody tr > :is(:nth-child(2), :nth-child(6), :last-child) {
    border-left: ${line};
  }
  [data-numeric='true'] {
    text-align: end;
    font-variant-numeric: tabular-nums;

    a {
      justify-content: end;
    }
  }
  tbody th {
    max-width: 240px;
    border-top: ${line};
    font-size: 13px;
  }
  tr > :first-child {
    position: sticky;
    left: 0;
    background: ${color.surface};
  }
`;

const SortButton = styled.button`
  display: inline-flex;
  align-items: center;
  gap: 2px;
  min-height: 24px;

  svg {
    width: 12px;
  }
`;

const Small = styled(Clipped)`
  max-width: 220px;
  margin-top: -4px;
  color: ${color.muted};
  font-size: 12px;
  font-weight: 400;
`;

const Stale = styled.span`
  color: ${color.medium};

  svg.lucide {
    width: 12px;
    height: 12px;
    vertical-align: -1px;
  }
`;
