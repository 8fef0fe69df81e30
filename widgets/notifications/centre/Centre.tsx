import { useStore } from '@nanostores/react';
import { Bell, Lock } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { listAlertRules } from '../../../shared/api/notification-rules';
import * as api from '../../../shared/api/notifications';
import { toNotificationRules } from '../../../shared/search/notification-links';
import { ALL_TIME } from '../../../shared/search/state';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Button, Select } from '../../../shared/ui/controls';
import { useWidth } from '../../../shared/ui/hooks';
import { Muted, Row, Spacer } from '../../../shared/ui/layout';
import { $noticeChanges, useNoticeChanges } from '../../../shared/ui/notices/changes';
import { noticeMessages } from '../../../shared/ui/notices/messages';
import { NoticeList } from '../../../shared/ui/notices/NoticeList';
import { Card, NARROW_WIDTH, ScrollingPage } from '../../../shared/ui/page';
import { PageLink } from '../../../shared/ui/PageLink';
import { PageTitle } from '../../../shared/ui/PageTitle';
import { Tabs } from '../../../shared/ui/Panel';
import { useSearchStore } from '../../../shared/ui/search/use-search-store';
import { Empty, Loaded } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { centreMessages } from '../messages';
import { SettingsDialog } from './SettingsDialog';

const ROWS = 50;

export function Centre({ state }: { state: unknown }): ReactNode {
  const t = useMessages(centreMessages);
  if (useTenant().can(api.listNotices)) return <Notices state={state} />;
  return <Empty icon={Lock} title={t.needsPerson} hint={t.needsPersonHint} />;
}

function Notices(props: { state: unknown }): ReactNode {
  const t = useMessages(centreMessages);
  const words = useMessages(noticeMessages);
  const { client, can, whyNot, emit, tenant } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const defaults = { criteria: {}, time_range: ALL_TIME, sort: { field: 'time', order: 'DESC' as const } };
  const store = useSearchStore({ view: 'notices', defaults, repair: (given) => given }, props);
  const { scope, criteria, fromRow } = useStore(store.$view).state;
  const state = api.NOTICE_STATES.find((known) => known === scope) ?? 'CURRENT';
  const type = api.NOTICE_TYPES.find((known) => known === criteria.type?.[0]);
  const org = criteria.org?.[0];

  const revision = useStore($noticeChanges);
  const page = useCall(
    api.listNotices,
    { query: { state, type, org, start: fromRow - 1, rows: ROWS } },
    revision,
  );
  const filters = useCall(api.getNoticeFilters, {}, revision).data;
  const { change, readAll } = useNoticeChanges(client);
  const { as_of, num_unread = 0, num_found: total = 0 } = page.data ?? {};
  const isDrawn = page.data !== undefined;
  useEffect(() => void (isDrawn && emit('ready', {})), [isDrawn, emit]);

  function open(href: string): void {
    const { pathname, searchParams } = new URL(href, location.href);
    emit('navigate', { page: pathname.slice(1), org: searchParams.get('orgKey') ?? tenant.org_key, href });
  }

  function filter(
    name: 'type' | 'org',
    any: string,
    choices: { id: string; name: string; total: number }[],
  ): ReactNode {
    const value = criteria[name]?.[0] ?? '';
    const choose = (id: string): void => store.change({ criteria: { ...criteria, [name]: id ? [id] : [] } });
    return (
      <Select
        aria-label={name === 'org' ? t.tenant : t.type}
        value={value}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
        style={{ width: isNarrow ? 'calc(50% - 4px)' : 220 }}
      >
        <option value="">{any}</option>
        {value && !choices.some(({ id }) => id === value) && <option>{value}</option>}
        {choices.map(({ id, name: label, total: count }) => (
          <option key={id} value={id}>
            {t.counted({ name: label, count })}
          </option>
        ))}
      </Select>
    );
  }

  const isFiltered = Boolean(type ?? org) || state !== 'CURRENT' || fromRow > 1;
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={words.title} isNarrow={isNarrow}>
        {can(listAlertRules) && !isNarrow && (
          <PageLink to={toNotificationRules('alerts')} look="button">
            {t.rules}
          </PageLink>
        )}
        <Opener call={api.changeNoticeSettings} dialog={<SettingsDialog />}>
          {t.settings}
        </Opener>
      </PageTitle>
      <Tabs
        label={t.show}
        tabs={api.NOTICE_STATES.map((id) => ({ id, label: t[id] }))}
        current={state}
        onChange={(id) => store.change({ scope: id })}
      />
      <Row $wrap>
        {filter('type', t.anyType, filters?.types.map((one) => ({ ...one, name: words[one.id] })) ?? [])}
        {filter('org', t.anyTenant, filters?.orgs ?? [])}
        <Spacer />
        <Button
          disabled={num_unread === 0 || state === 'DISMISSED' || Boolean(whyNot(api.readAllNotices))}
          onClick={() => as_of && readAll({ until: as_of, type, org })}
        >
          {words.readAll}
        </Button>
      </Row>
      <Loaded request={page} failureTitle={words.loadFailed}>
        {({ results }) => (
          <Card style={{ paddingBlock: 2 }}>
            {results.length > 0 ? (
              <NoticeList notices={results} change={change} onOpen={open} />
            ) : (
              <Empty
                icon={Bell}
                title={isFiltered ? t.noMatch : words.none}
                hint={!isFiltered && words.noneHint}
              >
                {isFiltered && (
                  <Button onClick={() => store.change({ scope: undefined, criteria: {} })}>{t.clear}</Button>
                )}
              </Empty>
            )}
          </Card>
        )}
      </Loaded>
      {total >= fromRow && (total > ROWS || fromRow > 1) && (
        <Row>
          <Muted>{t.range({ first: fromRow, last: Math.min(fromRow + ROWS - 1, total), total })}</Muted>
          <Spacer />
          <Button
            disabled={fromRow === 1}
            onClick={() => store.change({ fromRow: Math.max(fromRow - ROWS, 1) })}
          >
            {t.newer}
          </Button>
          <Button disabled={fromRow + ROWS > total} onClick={() => store.change({ fromRow: fromRow + ROWS })}>
            {t.older}
          </Button>
        </Row>
      )}
    </ScrollingPage>
  );
}
