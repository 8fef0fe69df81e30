import type { ReactNode } from 'react';
import * as api from '../../../shared/api/live-query';
import { TEMPLATE_FIELDS } from '../../../shared/live-query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { Row, Stack } from '../../../shared/ui/layout';
import { Facts, PanelHeader, Section } from '../../../shared/ui/Panel';
import { useRuleWords } from '../../../shared/ui/schedule/words';
import type { SearchConfig } from '../../../shared/ui/search/config';
import type { ListProps } from '../../../shared/ui/search/ListPage';
import { SearchPage } from '../../../shared/ui/search/SearchPage';
import { Loaded } from '../../../shared/ui/States';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../../shared/ui/table/contents';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { ScheduleButtons, SqlText } from '../changes';
import { oneLine, Status, Targeted } from '../describe';
import { queryMessages } from '../messages';
import { Sections, useGo } from '../navigation';
import { bodyOf, counted, PLAIN_LIST, useNewestFirst } from './list';

const statusOf = ({ schedule }: api.Template): ReactNode =>
  schedule?.status && <Status value={schedule.status} />;

function useWords(): { repeats: (row: api.Template) => string; next: (row: api.Template) => string } {
  const [ruleWords, formats] = [useRuleWords(), useFormats()];
  return {
    repeats: ({ schedule }) => (schedule ? ruleWords(schedule.rrule, schedule.timezone) : ''),
    next({ next_run_time }) {
      const time = Date.parse(next_run_time ?? '');
      return Number.isNaN(time) ? '' : formats.time(time, 'minute');
    },
  };
}

function useColumns(): Column<api.Template>[] {
  const [t, { repeats, next }] = [useMessages(queryMessages), useWords()];
  return [
    {
      id: 'name',
      label: t.name,
      width: 180,
      sortField: 'name',
      cell: (row, drawn) => (
        <>
          {twoLines(row.name, drawn.includes('repeats') ? oneLine(row.sql) : repeats(row))}
          {!drawn.includes('status') && statusOf(row)}
        </>
      ),
    },
    { id: 'status', label: t.status, width: 104, cell: statusOf },
    { id: 'repeats', label: t.repeats, width: 330, showFrom: 900, cell: (row) => textCell(repeats(row)) },
    { id: 'next', label: t.nextRun, width: 128, cell: next },
    {
      id: 'last',
      label: t.lastRun,
      width: 116,
      showFrom: 600,
      cell: (row) => agoCell(row.last_run_create_time, t.never),
    },
  ];
}

function SchedulePanel({
  id,
  listed,
  onClose,
}: {
  id: string;
  listed?: api.Template;
  onClose: () => void;
}): ReactNode {
  const t = useMessages(queryMessages);
  const [{ can }, go, { repeats, next }] = [useTenant(), useGo(), useWords()];
  const request = useCall(api.getTemplate, listed ? undefined : { params: { templateId: id } });
  const shown = listed ?? request.data;
  return (
    <Stack $gap={16}>
      <PanelHeader title={shown ? visible(shown.name) : t.schedulePanel} onClose={onClose} />
      <Loaded request={{ ...request, data: shown }}>
        {(template) => (
          <>
            <Row $wrap>
              <Button $look="primary" onClick={() => go({ view: 'history', scheduleId: id })}>
                {t.showRuns}
              </Button>
              {can(api.updateTemplate) && (
                <Button onClick={() => go({ view: 'new', scheduleId: id })}>{t.edit}</Button>
              )}
              <ScheduleButtons template={template} onDeleted={onClose} />
            </Row>
            <Facts
              facts={[
                [t.status, statusOf(template)],
                [t.repeats, repeats(template)],
                [t.nextRun, next(template)],
                [
                  t.lastRun,
                  template.last_run_create_time ? <Time value={template.last_run_create_time} /> : t.never,
                ],
                [t.targets, <Targeted filter={template.device_filter} />],
                [t.createdBy, visible(template.created_by ?? '')],
                [t.stoppedBy, visible(template.schedule?.cancelled_by ?? '')],
              ]}
            />
            <Section title={t.sql}>
              <SqlText sql={template.sql} />
            </Section>
          </>
        )}
      </Loaded>
    </Stack>
  );
}

export function Schedules(props: ListProps): ReactNode {
  const t = useMessages(queryMessages);
  const { client } = useTenant();
  const store = useNewestFirst('live-query-schedules', props);
  const config: SearchConfig<api.Template> = {
    ...PLAIN_LIST,
    words: {
      title: t.title,
      queryLabel: t.searchSchedules,
      queryExample: t.nameOrSql,
      items: t.schedules,
      groups: t.schedules,
      panel: t.schedulePanel,
      empty: t.noSchedules,
      nothingEver: t.noSchedulesEver,
      loadFailed: t.loadFailed,
    },
    fields: TEMPLATE_FIELDS,
    source: {
      page: async (request, signal) =>
        counted(await client.call(api.searchTemplates, { body: bodyOf(request) }, signal)),
    },
    columns: useColumns(),
    tabs: <Sections current="schedules" />,
    list: { actions: undefined, filters: null },
    keyOf: (row) => row.id,
    idOf: (row) => row.id,
    nameOf: (row) => visible(row.name),
    recordOf: (item) => ({ type: 'query-schedule', id: item.id, item }),
    panel: (id, listed, _, onClose) => <SchedulePanel key={id} {...{ id, listed, onClose }} />,
  };
  return <SearchPage store={store} config={config} />;
}
