import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/entitlements';
import { SECOND } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { SelectField, TextField } from '../../shared/ui/Field';
import { useSettled } from '../../shared/ui/hooks';
import { Muted, Row, Spacer, Stack } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import type { Request } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { TermPill, useSupportTerm } from '../../shared/ui/support/terms';
import { FoldingTable } from '../../shared/ui/table/FoldingTable';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useReady } from '../../shared/ui/use-subject';
import { useRepeat } from '../../shared/ui/use-repeat';
import { entitlementMessages, operationMessages } from './messages';

const PAGE = 50;
const POLL_INTERVAL = 3 * SECOND;
const TYPING_PAUSE = 250;

export function OwnRequests(): ReactNode {
  return (
    <Card>
      <RequestTable request={useCall(api.listExecutions, {})} start={0} />
    </Card>
  );
}

export function AllRequests(): ReactNode {
  const t = useMessages(entitlementMessages);
  const term = useSupportTerm();
  const [search, setSearch] = useState({ query: '', status: '' as api.Execution['status'] | '', start: 0 });
  const { status, start } = search;
  const query = useSettled(search.query, TYPING_PAUSE);
  const request = useCall(api.searchExecutions, {
    body: { query, status: status || undefined, start, rows: PAGE },
  });
  const isLast = start + PAGE >= (request.data?.num_found ?? 0);
  return (
    <>
      <Row $wrap $gap={12}>
        <TextField
          label={t.search}
          placeholder={t.searchExample}
          maxLength={200}
          value={search.query}
          onChange={(typed) => setSearch({ ...search, query: typed, start: 0 })}
        />
        <SelectField
          label={t.status}
          options={['' as const, ...api.EXECUTION_STATUSES]}
          labelOf={(value) => (value ? term(value) : t.anyStatus)}
          value={status}
          onChange={(chosen) => setSearch({ ...search, status: chosen, start: 0 })}
        />
      </Row>
      <Card>
        <RequestTable request={request} start={start} hasOrgs>
          {start > 0 && (
            <Button onClick={() => setSearch({ ...search, start: start - PAGE })}>{t.newer}</Button>
          )}
          {!isLast && (
            <Button onClick={() => setSearch({ ...search, start: start + PAGE })}>{t.older}</Button>
          )}
        </RequestTable>
      </Card>
    </>
  );
}

interface TableProps {
  request: Request<api.Executions>;
  start: number;
  hasOrgs?: boolean;
  /** The buttons that turn the page. */
  children?: ReactNode;
}

function RequestTable({ request, start, hasOrgs, children }: TableProps): ReactNode {
  const t = useMessages(entitlementMessages);
  const operations = useMessages(operationMessages);
  const term = useSupportTerm();
  const { data, reload } = request;
  const isWorking = data?.results.some(({ status }) => status === 'IN_PROGRESS');
  useReady(data !== undefined);
  useRepeat(reload, isWorking && POLL_INTERVAL);

  function cellsOf(one: api.Execution): ReactNode[] {
    const { product_id, retention_days: days, status, message, due_time } = one;
    const about = product_id ? term(product_id) : days === null ? t.noLimit : days && t.days(days);
    return [
      [operations[one.operation], about].filter(Boolean).join(': '),
      ...(hasOrgs ? [visible(one.org_name)] : []),
      <div key="status">
        <TermPill value={status} /> {message && <Muted>{visible(message)}</Muted>}
        {status === 'WAIT' && (
          <Muted>
            {t.due} <Time value={due_time} />
          </Muted>
        )}
      </div>,
      <Time key="time" value={one.create_time} isRelative />,
      visible(one.requested_by),
    ];
  }

  return (
    <Loaded request={request}>
      {({ results, num_found }) =>
        num_found === 0 ? (
          <Muted>{t.noRequests}</Muted>
        ) : (
          <Stack $gap={8}>
            <FoldingTable
              headings={[t.request, ...(hasOrgs ? [t.organisation] : []), t.status, t.requested, t.by]}
              rows={results.map(cellsOf)}
            />
            <Row>
              <Muted>{t.shown({ first: start + 1, last: start + results.length, total: num_found })}</Muted>
              <Spacer />
              {children}
            </Row>
          </Stack>
        )
      }
    </Loaded>
  );
}
