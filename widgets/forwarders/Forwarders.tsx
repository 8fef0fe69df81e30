import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/forwarders';
import { addressOf, destinationOf } from '../../shared/forwarders/destinations';
import { catalogue } from '../../shared/query/fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Available } from '../../shared/ui/Available';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { ForwarderDialog } from './editor/ForwarderDialog';
import { ForwarderPanel, State } from './ForwarderPanel';
import { forwarderMessages, useTerm } from './messages';

const FIELDS = catalogue({ text: 'name type destination state' });

export function Forwarders(props: ListProps): ReactNode {
  return (
    <Available call={api.listForwarders} title={useMessages(forwarderMessages).unavailable}>
      <List {...props} />
    </Available>
  );
}

function Term({ value }: { value: string }): ReactNode {
  return textCell(useTerm()(value));
}

function List(props: ListProps): ReactNode {
  const t = useMessages(forwarderMessages);
  const term = useTerm();
  const { client } = useTenant();
  const store = useListStore('forwarders', props);
  const open = (id: string | undefined): void => store.change({ open: id });
  const columns = useMemo(
    (): Column<api.Forwarder>[] => [
      {
        id: 'name',
        label: t.name,
        width: 220,
        sortField: 'name',
        cell: (one, drawn) => (
          <>
            {twoLines(one.name, addressOf(one))}
            {!drawn.includes('state') && <State isOn={one.enabled} />}
          </>
        ),
      },
      { id: 'type', label: t.type, width: 164, sortField: 'type', cell: (one) => <Term value={one.type} /> },
      {
        id: 'destination',
        label: t.destination,
        width: 164,
        showFrom: 800,
        sortField: 'destination',
        cell: (one) => <Term value={destinationOf(one)} />,
      },
      {
        id: 'schema',
        label: t.schema,
        width: 76,
        showFrom: 900,
        cell: (one) => textCell(one.current_version),
      },
      {
        id: 'state',
        label: t.state,
        width: 72,
        sortField: 'state',
        cell: (one) => <State isOn={one.enabled} />,
      },
      {
        id: 'changed',
        label: t.changed,
        width: 104,
        showFrom: 620,
        sortField: 'changed',
        cell: (one) => agoCell(one.update_time),
      },
    ],
    [t],
  );

  return (
    <ListPage<api.Forwarder>
      store={store}
      type="forwarder"
      words={t}
      fields={FIELDS}
      columns={columns}
      load={(signal) => client.call(api.listForwarders, {}, signal)}
      textsOf={(one) => ({
        name: one.name,
        type: [term(one.type), one.type],
        destination: [term(destinationOf(one)), addressOf(one)],
        state: one.enabled ? t.on : t.off,
      })}
      ordersOf={(one) => ({ changed: one.update_time })}
      idOf={({ id }) => id}
      nameOf={({ name }) => visible(name)}
      actions={
        <Opener call={api.addForwarder} look="primary" dialog={<ForwarderDialog onSaved={open} />}>
          {t.add}
        </Opener>
      }
      panel={(forwarder) => <ForwarderPanel forwarder={forwarder} onDeleted={() => open(undefined)} />}
    />
  );
}
