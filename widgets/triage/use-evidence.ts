import type { Activity } from '../../shared/api/activity';
import type { Alert } from '../../shared/api/alert';
import { observationSearch, type Rows } from '../../shared/api/investigate';
import { searchProcessEvents } from '../../shared/api/process-analysis';
import { FACET_PACE, loadDetails, untilDone } from '../../shared/client/search-jobs';
import { useRequest, type Request } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';

const MAX_EVENTS = 200;

export interface Evidence {
  observations: Request<Activity[]>;
  /** It rests on a tenant without Enterprise EDR, where the observations are all there is. */
  events: Request<Rows>;
}

/** What an alert was raised on, and what else its process did. */
export function useEvidence({ id, process_guid: processGuid }: Alert): Evidence {
  const { client, features, whyNot } = useTenant();
  const observations = useRequest(id, (signal) =>
    loadDetails(client, observationSearch, { alert_id: id }, signal),
  );
  const body = {
    query: 'event_type:netconn OR event_type:filemod OR event_type:crossproc',
    sort: [{ field: 'event_timestamp', order: 'ASC' } as const],
    rows: MAX_EVENTS,
  };
  const isPossible = processGuid && features && !whyNot(searchProcessEvents);
  const events = useRequest(
    processGuid,
    isPossible
      ? (signal) =>
          untilDone(
            () => client.call(searchProcessEvents, { params: { processGuid }, body }, signal),
            FACET_PACE,
            signal,
          )
      : undefined,
  );
  return { observations, events };
}
