import { useState, type ReactNode } from 'react';
import * as api from '../../../shared/api/live-query';
import { RUN_FIELDS } from '../../../shared/live-query/fields';
import { SECOND } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, LinkButton, Pill } from '../../../shared/ui/controls';
import { Row, Stack } from '../../../shared/ui/layout';
import { Facts, PanelHeader, Section } from '../../../shared/ui/Panel';
import { ProgressBar } from '../../../shared/ui/ProgressBar';
import { readAgain } from '../../../shared/ui/request';
import type { SearchConfig } from '../../../shared/ui/search/config';
import type { ListProps } from '../../../shared/ui/search/ListPage';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import { Loaded, Notice } from '../../../shared/ui/States';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../../shared/ui/table/contents';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { useRepeat } from '../../../shared/ui/use-repeat';
import { RunButtons, SqlText } from '../changes';
import { oneLine, progressOf, Status, Targeted } from '../describe';
import { queryMessages } from '../messages';
import { Sections, useGo } from '../navigation';
import { bodyOf, counted, PLAIN_LIST, useNewestFirst } from './list';

/** While a listed run is active. */
const REFRESH_INTERVAL = 30 * SECOND;

function Progress({ run }: { run: api.Run }): ReactNode {
  const t = useMessages(queryMessages);
  const { done, total } = progressOf(run);
  return (
    <Stack $gap={4} style={{ flex: 1 }}>
      {t.answered({ done, total })}
      <ProgressBar label={t.progress} {...{ done, total }} />
    </Stack>
  );
}

function useColumns(): Column<api.Run>[] {
  const [t, formats] = [useMessages(queryMessages), useFormats()];
  return [
    {
      id: 'name',
      label: t.name,
      width: 180,
      sortField: 'name',
      cell: (run, drawn) => (
        <>
          {twoLines(run.name, oneLine(run.sql))}
          {drawn.includes('status') ? (
            run.template_id && <Pill>{t.scheduled}</Pill>
          ) : (
            <Status value={run.status} />
          )}
        </>
      ),
    },
    { id: 'status', label: t.status, width: 104, cell: (run) => <Status value={run.status} /> },
    { id: 'progress', label: t.progress, width: 140, showFrom: 740, cell: (run) => <Progress run={run} /> },
    {
      id: 'rows',
      label: t.rows,
      width: 80,
      isNumeric: true,
      cell: (run) => formats.number(run.total_results),
    },
    { id: 'by', label: t.createdBy, width: 190, showFrom: 960, cell: (run) => textCell(run.created_by) },
    {
      id: 'started',
      label: t.started,
      width: 116,
      sortField: 'create_time',
      cell: (run) => agoCell(run.create_time),
    },
  ];
}

function RunPanel({ id, listed, onClose }: { id: string; listed?: api.Run; onClose: () => void }): ReactNode {
  const [t, go, formats] = [useMessages(queryMessages), useGo(), useFormats()];
  const request = useCall(api.getRun, listed ? undefined : { params: { runId: id } });
  const shown = listed ?? request.data;
  function onDeleted(): void {
    onClose();
    readAgain();
  }
  return (
    <Stack $gap={16}>
      <PanelHeader title={shown ? visible(shown.name) : t.runPanel} onClose={onClose} />
      <Loaded request={{ ...request, data: shown }}>
        {(run) => (
          <>
            <Row $wrap>
              <Button $look="primary" onClick={() => go({ view: 'run', runId: id })}>
                {t.showResults}
              </Button>
              <RunButtons {...{ run, onDeleted }} />
            </Row>
            <Facts
              facts={[
                [t.status, <Status value={run.status} />],
                [t.progress, t.answered(progressOf(run))],
                [t.rows, formats.number(run.total_results)],
                [t.targets, <Targeted filter={run.device_filter} />],
                [t.started, <Time value={run.create_time} />],
                [t.createdBy, visible(run.created_by ?? '')],
                [t.stoppedBy, visible(run.cancelled_by ?? '')],
              ]}
            />
            <Section title={t.sql}>
              <SqlText sql={run.sql} />
            </Section>
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function History({ scheduleId, ...props }: ListProps & { scheduleId?: string }): ReactNode {
  const t = useMessages(queryMessages);
  const [{ client }, go] = [useTenant(), useGo()];
  const store = useNewestFirst('live-query-history', props);
  const schedule = useCall(api.getTemplate, scheduleId ? { params: { templateId: scheduleId } } : undefined);
  const [hasActive, setHasActive] = useState(false);

  useRepeat(() => document.hidden || store.refresh(), hasActive && REFRESH_INTERVAL);

  const config: SearchConfig<api.Run> = {
    ...PLAIN_LIST,
    words: {
      title: t.title,
      queryLabel: t.searchRuns,
      queryExample: t.nameOrSql,
      items: t.runs,
      groups: t.runs,
      panel: t.runPanel,
      empty: t.noRuns,
      nothingEver: t.noRunsEver,
      loadFailed: t.loadFailed,
    },
    fields: RUN_FIELDS,
    source: {
      async page(request, signal) {
        const body = { ...bodyOf(request), criteria: scheduleId ? { template_id: [scheduleId] } : undefined };
        const page = await client.call(api.searchRuns, { body }, signal);
        setHasActive(page.rows.some(({ status }) => status === 'ACTIVE'));
        return counted(page);
      },
    },
    columns: useColumns(),
    tabs: (
      <>
        <Sections current="history" />
        {scheduleId && (
          <Notice>
            {t.ofSchedule({ name: schedule.data?.name ?? scheduleId })}{' '}
            <LinkButton onClick={() => go({ view: 'history' })}>{t.allRuns}</LinkButton>
          </Notice>
        )}
      </>
    ),
    list: { actions: undefined, filters: null },
    keyOf: (run) => run.id,
    idOf: (run) => run.id,
    nameOf: (run) => visible(run.name),
    recordOf: (item) => ({ type: 'query-run', id: item.id, item }),
    panel: (id, listed, _, onClose) => <RunPanel key={id} {...{ id, listed, onClose }} />,
  };
  return <SearchPage store={store} config={config} />;
}
