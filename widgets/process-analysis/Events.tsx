import { Ban } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Activity } from '../../shared/api/activity';
import { searchProcessEvents, suggestEventTerms } from '../../shared/api/process-analysis';
import { PROCESS_EVENT_FIELDS } from '../../shared/query/telemetry-fields';
import { ALL_TIME, type SearchState } from '../../shared/search/state';
import { useMessages } from '../../shared/ui/catalogue';
import { JsonView } from '../../shared/ui/JsonView';
import type { Label } from '../../shared/ui/labels';
import { Muted, Stack } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { PanelHeader, Section } from '../../shared/ui/Panel';
import type { SearchConfig } from '../../shared/ui/search/config';
import { SearchPage } from '../../shared/ui/search/SearchPage';
import type { SearchStore } from '../../shared/ui/search/store';
import { Empty, Loading } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { DeedLine, TIME_COLUMN, TimeCell } from '../../shared/ui/telemetry/columns';
import { eventIdOf, eventTitleOf } from '../../shared/ui/telemetry/describe';
import { EventFacts, EventPills } from '../../shared/ui/telemetry/EventFacts';
import { facetOf } from '../../shared/ui/telemetry/facets';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { FieldsContext, memberInRow } from '../../shared/ui/telemetry/Member';
import { telemetryMessages, type TelemetryWords } from '../../shared/ui/telemetry/messages';
import { useTenant } from '../../shared/ui/tenant';
import { eventsSource } from './events-source';
import { analysisMessages } from './messages';

const OLDEST_FIRST = { field: 'event_timestamp', order: 'ASC' } as const;
const FACETS = [
  'event_type',
  'childproc_name',
  'netconn_domain',
  'filemod_action',
  'regmod_action',
  'crossproc_name',
];
const QUERY_EXAMPLE = 'filemod_name:.exe OR netconn_port:443';

export const EVENTS_OPTIONS = {
  view: 'process-events',
  defaults: { criteria: {}, time_range: ALL_TIME, sort: OLDEST_FIRST },
  repair: (state: SearchState): SearchState => ({
    ...state,
    grouped: false,
    sort: state.sort.field === OLDEST_FIRST.field ? state.sort : OLDEST_FIRST,
  }),
};

function eventColumns(t: TelemetryWords, label: Label): Column<Activity>[] {
  return [
    { id: 'event', label: t.event, width: 220, cell: (event) => <DeedLine event={event} /> },
    {
      id: 'type',
      label: t.type,
      width: 120,
      showFrom: 640,
      cell: (event) => memberInRow(event, 'event_type', label),
    },
    {
      ...TIME_COLUMN,
      id: 'time',
      label: t.time,
      sortField: 'event_timestamp',
      cell: (event) => <TimeCell value={event.event_timestamp} />,
    },
  ];
}

interface Props {
  store: SearchStore;
  guid: string;
  name: string;
}

/** What the selected process did, with a search of its own. */
export function Events({ store, guid, name }: Props): ReactNode {
  const t = useMessages(analysisMessages);
  const words = useMessages(telemetryMessages);
  const kit = useMessages(kitMessages);
  const label = useTelemetryLabel();
  const { client, can, whyNot, features } = useTenant();
  const maySuggest = can(suggestEventTerms);

  const config = useMemo(
    (): SearchConfig<Activity> => ({
      isCompact: true,
      words: {
        title: t.eventsOf({ name }),
        queryLabel: t.queryLabel,
        queryExample: words.suchAs({ example: QUERY_EXAMPLE }),
        items: (count) => t.itemsOf({ items: t.items(count), name }),
        groups: t.items,
        panel: t.eventPanel,
        empty: t.empty,
        nothingEver: t.nothingEver,
        loadFailed: t.eventsFailed,
      },
      fields: PROCESS_EVENT_FIELDS,
      timeField: 'event_timestamp',
      source: eventsSource(client, guid, maySuggest),
      columns: eventColumns(words, label),
      facets: FACETS.map((field) => facetOf(field, words, label)),
      groupings: [],
      keyOf: eventIdOf,
      idOf: eventIdOf,
      nameOf: (event) => eventTitleOf(event, words, label),
      timeOf: (event) => event.event_timestamp,
      shortcuts: [],
      panel: (_, event, page, onClose) => (
        <Stack $gap={16}>
          <PanelHeader
            title={event ? eventTitleOf(event, words, label).slice(0, 140) : words.event}
            onClose={onClose}
          />
          {!event && (page ? <Muted>{t.eventGone}</Muted> : <Loading />)}
          {event && <EventPills event={event} />}
          {event && <EventFacts event={event} />}
          {event && (
            <Section title={words.json}>
              <JsonView value={event.wire} />
            </Section>
          )}
        </Stack>
      ),
    }),
    [client, guid, name, maySuggest, t, words, label],
  );

  if (!features) return <Loading isLarge />;
  const reason = whyNot(searchProcessEvents);
  if (reason) return <Empty icon={Ban} title={kit.error_unsupported} hint={`${t.needsEdr} ${reason}`} />;
  return (
    <FieldsContext.Provider value={PROCESS_EVENT_FIELDS}>
      <SearchPage store={store} config={config} />
    </FieldsContext.Provider>
  );
}
