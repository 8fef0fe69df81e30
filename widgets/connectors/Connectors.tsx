import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/connectors';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import { catalogue } from '../../shared/query/fields';
import { accessMessages } from '../../shared/ui/access/messages';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Pill } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { Notice } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Appliances } from './Appliances';
import { KeyDialog } from './KeyDialog';
import { KeyPanel } from './KeyPanel';
import { connectorMessages } from './messages';

const FIELDS = catalogue({ text: 'name description id role status address owner' });

export function Connectors(props: ListProps): ReactNode {
  return useTenant().can(api.findConnectors) ? <Lists {...props} /> : <Forbidden />;
}

function Lists(props: ListProps): ReactNode {
  const t = useMessages(connectorMessages);
  const { never } = useMessages(accessMessages);
  const { client, tenant, can, whyNot } = useTenant();
  const scopes = can(api.listAppliances) ? (['keys', 'appliances'] as const) : [];
  const store = useListStore('connectors', props, [...scopes]);
  const { scope } = useStore(store.$view).state;
  const tabs = scopes.map((id) => ({
    id,
    label: t[id],
    whyNot: id === 'appliances' ? whyNot(api.listAppliances) : undefined,
  }));

  const columns = useMemo((): Column<api.Connector>[] => {
    const status = (key: api.Connector): ReactNode => (
      <Pill $tone={key.status === 'ACTIVE' ? 'good' : 'warning'}>{t[key.status]}</Pill>
    );
    return [
      {
        id: 'name',
        label: t.name,
        width: 220,
        sortField: 'name',
        cell: (key, drawn) => (
          <>
            {twoLines(
              key.name,
              drawn.includes('role') ? key.description : Object.values(key.roleNames).join(', '),
            )}
            {!drawn.includes('status') && key.status !== 'ACTIVE' && status(key)}
          </>
        ),
      },
      { id: 'id', label: t.id, width: 128, showFrom: 1000, cell: (key) => key.connectorId },
      {
        id: 'role',
        label: t.role,
        width: 130,
        sortField: 'role',
        cell: (key) => textCell(Object.values(key.roleNames).join(', ')),
      },
      {
        id: 'addresses',
        label: t.allowedFrom,
        width: 200,
        showFrom: 860,
        cell: (key) => textCell(key.authorizedIpAddresses || t.anywhere),
      },
      { id: 'status', label: t.status, width: 100, sortField: 'status', cell: status },
      {
        id: 'used',
        label: t.lastUse,
        width: 112,
        showFrom: 600,
        sortField: 'used',
        cell: (key) => agoCell(key.lastUsedTime, never),
      },
    ];
  }, [t, never]);

  if (scope === 'appliances') return <Appliances {...{ store, tabs }} title={t.title} />;
  return (
    <ListPage
      {...{ store, columns }}
      type="api-key"
      words={t}
      fields={FIELDS}
      load={async (signal) =>
        (await client.call(api.findConnectors, { body: { maxRows: MAX_SEARCH_DEPTH } }, signal)).entries
      }
      textsOf={(key) => ({
        name: key.name,
        description: key.description,
        id: key.connectorId,
        role: Object.values(key.roleNames),
        status: t[key.status],
        address: [key.authorizedIpAddresses, key.lastUsedAddress ?? ''],
        owner: key.owner,
      })}
      ordersOf={(key) => ({ used: key.lastUsedTime })}
      idOf={({ connectorId }) => connectorId}
      nameOf={({ name }) => visible(name)}
      tabs={tabs.length > 0 ? tabs : undefined}
      note={tenant.kind === 'linked' && <Notice>{t.linkedNote}</Notice>}
      actions={
        <Opener
          call={api.addConnector}
          look="primary"
          dialog={<KeyDialog onMade={(open) => store.change({ open })} />}
        >
          {t.add}
        </Opener>
      }
      panel={(key) => <KeyPanel connector={key} onDeleted={() => store.change({ open: undefined })} />}
    />
  );
}
