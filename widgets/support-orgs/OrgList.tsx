import { useMemo, type ReactNode } from 'react';
import * as api from '../../shared/api/support-orgs';
import { readPages } from '../../shared/client/pages';
import { catalogue } from '../../shared/query/fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { TermPill, useSupportTerm } from '../../shared/ui/support/terms';
import type { Column } from '../../shared/ui/table/columns';
import { textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { ServerFlagsDialog } from './Flags';
import { orgMessages } from './messages';
import { OrgDialog } from './OrgDialog';
import { contractOf } from './OrgFacts';
import { OrgPanel } from './OrgPanel';

const FIELDS = catalogue({ text: 'name domain key id data contract status' });

const SCOPES = { all: {}, trials: { org_mode: 'TRIAL' }, leaving: { org_status: 'DEPROVISIONING' } };
const SCOPE_NAMES = Object.keys(SCOPES) as (keyof typeof SCOPES)[];

function Term({ value }: { value: string }): ReactNode {
  return textCell(useSupportTerm()(value));
}

export function OrgList(props: ListProps): ReactNode {
  const t = useMessages(orgMessages);
  const term = useSupportTerm();
  const { client } = useTenant();
  const store = useListStore('support-orgs', props, SCOPE_NAMES);
  const columns = useMemo((): Column<api.Organisation>[] => {
    const column = (
      id: 'key' | 'contract' | 'status' | 'data' | 'id',
      width: number,
      showFrom = 0,
    ): Omit<Column<api.Organisation>, 'cell'> => ({ id, label: t[id], width, showFrom, sortField: id });
    return [
      {
        id: 'name',
        label: t.name,
        width: 200,
        sortField: 'name',
        cell: (one, drawn) => (
          <>
            {twoLines(one.name, one.domain)}
            {!drawn.includes('status') && <TermPill value={one.status} />}
          </>
        ),
      },
      { ...column('key', 124), cell: (one) => textCell(one.org_key) },
      { ...column('id', 72, 900), cell: (one) => textCell(String(one.org_id)) },
      { ...column('data', 124, 760), cell: (one) => <Term value={one.kind} /> },
      { ...column('contract', 136, 620), cell: (one) => <Term value={contractOf(one)} /> },
      { ...column('status', 124), cell: (one) => <TermPill value={one.status} /> },
    ];
  }, [t]);

  async function load(signal: AbortSignal): Promise<api.Organisation[]> {
    const filter = SCOPES[SCOPE_NAMES.find((name) => name === store.state.scope) ?? 'all'];
    const { rows } = await readPages(async (skipped) => {
      const query = { ...filter, fromRow: skipped + 1, maxRows: api.MAX_ORG_ROWS };
      const { organizations, numHits } = await client.call(api.searchOrgs, { query }, signal);
      return { rows: organizations, total: numHits };
    });
    return rows;
  }

  const create = <OrgDialog onSaved={(open) => store.change({ scope: 'all', query: '', open })} />;
  return (
    <ListPage<api.Organisation>
      store={store}
      type="organisation"
      words={t}
      fields={FIELDS}
      columns={columns}
      tabs={SCOPE_NAMES.map((id) => ({ id, label: t[id] }))}
      load={load}
      textsOf={(one) => ({
        name: one.name,
        domain: one.domain ?? '',
        key: one.org_key,
        id: String(one.org_id),
        data: term(one.kind),
        contract: term(contractOf(one)),
        status: term(one.status),
      })}
      idOf={({ org_key }) => org_key}
      nameOf={({ name }) => visible(name)}
      actions={
        <>
          <Opener call={api.setServerFlags} dialog={<ServerFlagsDialog />}>
            {t.serverFlags}
          </Opener>
          <Opener call={api.createOrg} look="primary" dialog={create}>
            {t.create}
          </Opener>
        </>
      }
      panel={(org) => <OrgPanel org={org} onDeleted={() => store.change({ open: undefined })} />}
    />
  );
}
