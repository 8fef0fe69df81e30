import { Ban } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import {
  isUnfinished,
  listSandboxExecutions,
  requestSandbox,
  type Execution,
} from '../../shared/api/sandbox';
import { catalogue } from '../../shared/query/fields';
import { toBinary } from '../../shared/search/destinations';
import { ALL_TIME } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useHasStayed } from '../../shared/ui/hooks';
import { Row } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts } from '../../shared/ui/Panel';
import { ListPage, type ListProps } from '../../shared/ui/search/ListPage';
import { useSearchStore } from '../../shared/ui/search/use-search-store';
import { Slot } from '../../shared/ui/Slot';
import { Empty, Notice } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { shortHash, visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useReady } from '../../shared/ui/use-subject';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { sandboxMessages } from './messages';
import { Report } from './Report';
import { RunDialog } from './RunDialog';
import { useFollowing, Verdict } from './Verdict';

export type SandboxProps = ListProps;

const FIELDS = catalogue({ text: 'name sha256 verdict requested_by' });
const DEFAULTS = { criteria: {}, time_range: ALL_TIME, sort: { field: 'requested', order: 'DESC' } } as const;

function idOf({ id, sha256, create_time }: Execution): string {
  return id ?? `${sha256} ${create_time}`;
}

function nameOf({ file_name, sha256 }: Execution): string {
  return file_name ?? shortHash(sha256);
}

export function Sandbox(props: SandboxProps): ReactNode {
  const kit = useMessages(kitMessages);
  const { can, whyNot } = useTenant();
  const refusal = whyNot(listSandboxExecutions);
  useReady(refusal !== undefined);
  if (!can(listSandboxExecutions)) return <Forbidden />;
  return refusal ? <Empty icon={Ban} title={kit.error_unsupported} hint={refusal} /> : <History {...props} />;
}

function History(props: SandboxProps): ReactNode {
  const t = useMessages(sandboxMessages);
  const { client, tenant } = useTenant();
  const store = useSearchStore(
    { view: 'sandbox', defaults: DEFAULTS, repair: (state) => ({ ...state, time_range: ALL_TIME }) },
    props,
  );
  const [all, setAll] = useState<Execution[]>([]);
  useFollowing(all, () => store.refresh());

  async function load(signal: AbortSignal): Promise<Execution[]> {
    const executions = await client.call(listSandboxExecutions, {}, signal);
    setAll(executions);
    return executions;
  }

  const columns = useMemo(
    (): Column<Execution>[] => [
      {
        id: 'name',
        label: t.file,
        width: 200,
        sortField: 'name',
        cell: (execution, drawn) => (
          <>
            {twoLines(nameOf(execution), execution.sha256)}
            {!drawn.includes('verdict') && <Verdict execution={execution} />}
          </>
        ),
      },
      {
        id: 'verdict',
        label: t.verdict,
        width: 120,
        sortField: 'verdict',
        cell: (execution) => <Verdict execution={execution} />,
      },
      {
        id: 'score',
        label: t.score,
        width: 80,
        sortField: 'score',
        isNumeric: true,
        cell: ({ score }) => score,
      },
      {
        id: 'by',
        label: t.requestedBy,
        width: 200,
        sortField: 'requested_by',
        showFrom: 840,
        cell: ({ requested_by }) => textCell(requested_by),
      },
      {
        id: 'requested',
        label: t.requested,
        width: 110,
        sortField: 'requested',
        cell: ({ create_time }) => agoCell(create_time),
      },
    ],
    [t],
  );

  const isSuperseded = ({ sha256, create_time }: Execution): boolean =>
    all.some((other) => other.sha256 === sha256 && (other.create_time ?? '') > (create_time ?? ''));
  const isRunAgain = ({ sha256 }: Execution): boolean =>
    all.some((other) => other.sha256 === sha256 && isUnfinished(other));

  return (
    <ListPage<Execution>
      {...{ store, columns, load, idOf, nameOf }}
      type="analysis"
      words={t}
      fields={FIELDS}
      textsOf={(row) => ({
        name: nameOf(row),
        sha256: row.sha256,
        verdict: row.verdict ?? row.status,
        requested_by: row.requested_by,
      })}
      ordersOf={({ create_time, score }) => ({ requested: create_time, score: String(score ?? '') })}
      note={tenant.kind === 'demo' && <Notice>{t.simulated}</Notice>}
      actions={
        <Opener
          call={requestSandbox}
          look="primary"
          dialog={<RunDialog onQueued={(open) => store.change({ query: '', open })} />}
        >
          {t.runItem}
        </Opener>
      }
      panel={(execution) => (
        <Details
          execution={execution}
          isSuperseded={isSuperseded(execution)}
          isBusy={isRunAgain(execution)}
        />
      )}
    />
  );
}

function Details({
  execution,
  isSuperseded,
  isBusy,
}: {
  execution: Execution;
  isSuperseded: boolean;
  isBusy: boolean;
}): ReactNode {
  const t = useMessages(sandboxMessages);
  const hasStayed = useHasStayed();
  const { sha256, score, verdict, requested_by, create_time, finish_time } = execution;
  return (
    <>
      <Row $wrap $gap={6}>
        <PageLink to={toBinary(sha256)} look="button">
          {t.fileDetails}
        </PageLink>
        <Slot name="hash.buttons" props={{ hash: sha256 }} />
        {!isBusy && (
          <Opener call={requestSandbox} dialog={<RunDialog sha256={sha256} />}>
            {t.runAgain}
          </Opener>
        )}
      </Row>
      <Facts
        facts={[
          [t.verdict, <Verdict key="verdict" execution={execution} />],
          [t.score, typeof score === 'number' && t.outOf({ score })],
          [t.sha256, <ValueMenu key="hash" field="sha256" value={sha256} isHash />],
          [t.requestedBy, visible(requested_by ?? '')],
          [t.requested, create_time && <Time value={create_time} />],
          [t.finished, finish_time && <Time value={finish_time} />],
        ]}
      />
      {isSuperseded && !isBusy && <Notice>{t.superseded}</Notice>}
      {verdict && !isBusy && hasStayed && <Report sha256={sha256} />}
    </>
  );
}
