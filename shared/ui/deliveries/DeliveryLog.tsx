import { useEffect, useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import type { Delivery, DeliveryLog as LogCalls } from '../../api/deliveries';
import { catalogue } from '../../query/fields';
import { MINUTE, SECOND } from '../../time/relative';
import { useMessages } from '../catalogue';
import { useChanged } from '../changes';
import { Button } from '../controls';
import { Row } from '../layout';
import { Facts } from '../Panel';
import { readAgain, useAction } from '../request';
import { ListPage } from '../search/ListPage';
import { Failure, Notice } from '../States';
import type { Column } from '../table/columns';
import { agoCell, textCell, twoLines } from '../table/contents';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { Time } from '../Time';
import { DeliveryPill, isRetrying } from './DeliveryPill';
import { deliveryMessages } from './messages';

const FIELDS = catalogue({ text: 'subject recipient status tenant channel source error' });

type Props = Pick<ComponentProps<typeof ListPage>, 'store' | 'tabs' | 'note'> & {
  title: string;
  calls: LogCalls;
};

/** Reads again when the next waiting message is due, and less often the longer its try takes. */
function useFollowing(deliveries: Delivery[] | undefined): void {
  const { now } = useTenant();
  useEffect(() => {
    const due = (deliveries ?? []).flatMap(({ next_attempt_time: time }) => (time ? Date.parse(time) : []));
    if (due.length === 0) return;
    const distance = Math.abs(Math.min(...due) - now());
    const timer = setTimeout(readAgain, Math.min(distance + SECOND / 2, MINUTE));
    return () => clearTimeout(timer);
  }, [deliveries, now]);
}

export function DeliveryLog({ title, calls, note, ...page }: Props): ReactNode {
  const t = useMessages(deliveryMessages);
  const { client } = useTenant();
  const [log, setLog] = useState<{ results: Delivery[]; num_found: number }>();
  useFollowing(log?.results);
  const columns = useMemo(
    (): Column<Delivery>[] => [
      {
        id: 'subject',
        label: t.subject,
        width: 240,
        cell: (row, drawn) => (
          <>
            {twoLines(row.subject, drawn.includes('recipient') ? row.error : row.recipient)}
            {!drawn.includes('outcome') && <DeliveryPill {...row} />}
          </>
        ),
      },
      {
        id: 'recipient',
        label: t.recipient,
        width: 240,
        showFrom: 800,
        cell: (row) => textCell(row.recipient),
      },
      { id: 'tenant', label: t.tenant, width: 170, showFrom: 1080, cell: (row) => textCell(row.org_name) },
      { id: 'outcome', label: t.status, width: 132, cell: (row) => <DeliveryPill {...row} /> },
      { id: 'time', label: t.time, width: 112, sortField: 'time', cell: (row) => agoCell(row.create_time) },
    ],
    [t],
  );
  return (
    <ListPage
      {...page}
      columns={columns}
      type="delivery"
      // Keeps the tabs where they are under the other pages' buttons.
      actions={<span style={{ height: 32 }} />}
      words={{ ...t, title }}
      fields={FIELDS}
      load={async (signal) => {
        const answer = await client.call(calls.list, {}, signal);
        setLog(answer);
        return answer.results;
      }}
      textsOf={(row) => ({
        subject: row.subject,
        recipient: row.recipient,
        status: isRetrying(row) ? t.retrying : t[row.status],
        tenant: row.org_name,
        channel: t[row.channel],
        source: row.source_name,
        error: row.error ?? '',
      })}
      ordersOf={(row) => ({ time: row.create_time })}
      idOf={({ id }) => id}
      nameOf={({ subject }) => visible(subject)}
      note={
        <>
          {note}
          {log && log.num_found > log.results.length && (
            <Notice>{t.capped({ shown: log.results.length, total: log.num_found })}</Notice>
          )}
        </>
      }
      panel={(row) => <Details delivery={row} retry={calls.retry} />}
    />
  );
}

function Details({ delivery, retry }: { delivery: Delivery; retry: LogCalls['retry'] }): ReactNode {
  const t = useMessages(deliveryMessages);
  const { client, can, whyNot } = useTenant();
  const changed = useChanged();
  const { run, isBusy, error: refusal } = useAction();
  const { id, status, error, attempts, next_attempt_time } = delivery;

  async function tryAgain(): Promise<void> {
    await client.call(retry, { params: { deliveryId: id }, body: {} });
    changed('retry-delivery', undefined, { id });
  }

  return (
    <>
      <Row>
        <DeliveryPill {...delivery} />
      </Row>
      {error && <Notice tone="warning">{visible(error)}</Notice>}
      {status === 'CANCELLED' && <Notice>{t.whyCancelled}</Notice>}
      {can(retry) && (status === 'FAILED' || isRetrying(delivery)) && (
        <Row>
          <Button
            disabled={Boolean(whyNot(retry))}
            title={whyNot(retry)}
            aria-busy={isBusy}
            onClick={() => run(tryAgain)}
          >
            {t.retry}
          </Button>
        </Row>
      )}
      {refusal && <Failure error={refusal} title={t.retryFailed} />}
      <Facts
        facts={[
          [t.recipient, visible(delivery.recipient)],
          [t.channel, t[delivery.channel]],
          [t.tenant, visible(delivery.org_name)],
          [delivery.kind.startsWith('REPORT') ? t.month : t.rule, visible(delivery.source_name)],
          [t.time, <Time value={delivery.create_time} />],
          [t.attempts, attempts],
          [t.lastAttempt, attempts > 0 && <Time value={delivery.update_time} />],
          [t.nextAttempt, next_attempt_time && <Time value={next_attempt_time} />],
          [t.id, id],
        ]}
      />
    </>
  );
}
