import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import { searchAuditTrail, searchServerTrail } from '../../shared/api/audit';
import { AUDIT_FIELDS } from '../../shared/query/audit-fields';
import type { SearchState } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { useMay } from '../../shared/ui/changes';
import { Forbidden } from '../../shared/ui/Forbidden';
import { Muted } from '../../shared/ui/layout';
import { Tabs } from '../../shared/ui/Panel';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import { useSearchStore, type SearchProps } from '../../shared/ui/search/use-search-store';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { EntryPanel, useColumns } from './entries';
import { auditMessages } from './messages';
import { auditSource, type Entry, type Trail } from './source';

const NEWEST_FIRST = { field: 'create_time', order: 'DESC' } as const;
const DEFAULTS = { criteria: { verbose: ['false'] }, time_range: { range: '-2w' }, sort: NEWEST_FIRST };

export function AuditLog(props: SearchProps): ReactNode {
  return useTenant().can(searchAuditTrail) ? <Trails {...props} /> : <Forbidden />;
}

function Trails(props: SearchProps): ReactNode {
  const t = useMessages(auditMessages);
  const { client, tenant } = useTenant();
  const first = tenant.kind === 'linked' ? 'merlon' : 'tenant';
  const trails: Trail[] = [first];
  if (tenant.kind === 'linked') trails.push('vendor');
  if (useMay()(searchServerTrail)) trails.push('server');
  const trailOf = ({ scope }: SearchState): Trail => trails.find((known) => known === scope) ?? first;

  function repair(state: SearchState): SearchState {
    const sort = AUDIT_FIELDS.has(state.sort.field) ? state.sort : NEWEST_FIRST;
    return { ...state, sort, scope: trailOf(state), grouped: false };
  }
  const store = useSearchStore({ view: 'audit-log', repair, defaults: DEFAULTS }, props);
  const trail = trailOf(useStore(store.$view).state);
  const source = useMemo(() => auditSource(client, trail), [client, trail]);

  const config: SearchConfig<Entry> = {
    words: { ...t, groups: t.items },
    fields: AUDIT_FIELDS,
    timeField: 'create_time',
    source,
    columns: useColumns(),
    facets: [
      {
        field: 'flagged',
        label: t.outcome,
        fixed: ['true', 'false'],
        labelOf: (value) => (value === 'true' ? t.flagged : t.notFlagged),
      },
      {
        field: 'verbose',
        label: t.detail,
        fixed: ['false', 'true'],
        labelOf: (value) => (value === 'true' ? t.verbose : t.standard),
      },
      { field: 'actor', label: t.actor },
      { field: 'actor_ip', label: t.actor_ip },
    ],
    groupings: [],
    tabs: trails.length > 1 && (
      <>
        <Tabs
          label={t.trail}
          tabs={trails.map((id) => ({ id, label: t[id] }))}
          current={trail}
          onChange={(scope) => store.change({ scope, open: undefined })}
        />
        {trail !== 'tenant' && <Muted>{t[`about_${trail}`]}</Muted>}
      </>
    ),
    keyOf: ({ id }) => id,
    idOf: ({ id }) => id,
    nameOf: ({ description }) => visible(description ?? ''),
    timeOf: ({ create_time }) => create_time,
    recordOf: ({ id, ...item }) => ({ type: 'audit-entry', id, item }),
    shortcuts: [],
    panel: (_, entry, page, onClose) => <EntryPanel {...{ entry, onClose }} isLoading={!page} />,
  };
  return <SearchPage store={store} config={config} />;
}
