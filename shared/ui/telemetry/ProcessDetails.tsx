import type { ReactNode } from 'react';
import type { Activity } from '../../api/activity';
import { loadProcess } from '../../client/search-jobs';
import { useMessages } from '../catalogue';
import { PASSING_TIME, useSettled } from '../hooks';
import { Row, Stack } from '../layout';
import { PanelHeader } from '../Panel';
import { useRequest } from '../request';
import { Slot } from '../Slot';
import { Notice } from '../States';
import { useTenant } from '../tenant';
import { processNameOf } from './describe';
import { DetailsState, withDetails } from './DetailsState';
import { telemetryMessages } from './messages';
import { ProcessFacts, ProcessPills } from './ProcessFacts';

interface Props {
  guid: string;
  /** What the tree already says of it. It shows at once, and stays if nothing more can be had. */
  known: Activity | undefined;
  /** Its buttons. */
  actions: (process: Activity) => ReactNode;
}

/** The process that is selected in a tree or a graph. */
export function ProcessDetails({ guid, known, actions }: Props): ReactNode {
  const t = useMessages(telemetryMessages);
  const { client } = useTenant();
  const isSettled = useSettled(guid, PASSING_TIME) === guid;
  const request = useRequest(
    guid,
    isSettled ? async (signal) => ({ guid, found: await loadProcess(client, guid, signal) }) : undefined,
  );
  const process = withDetails(known, request.data?.guid === guid ? request.data.found : undefined);
  return (
    <Stack $gap={12}>
      <PanelHeader title={process ? processNameOf(process, t) : t.process} />
      {process && <ProcessPills process={process} />}
      {process && (
        <Row $wrap $gap={6}>
          {actions(process)}
          {process.process_sha256 && <Slot name="hash.buttons" props={{ hash: process.process_sha256 }} />}
          {process.device_id && (
            <Slot
              name="device.buttons"
              props={{ target: { ids: [Number(process.device_id)] }, hash: process.process_sha256 }}
            />
          )}
        </Row>
      )}
      {process?.process_placeholder === 'true' && <Notice>{t.placeholderHint}</Notice>}
      <DetailsState request={request} isEmpty={!process} />
      <Stack key={guid} $gap={16}>
        {process && <ProcessFacts {...{ process, isSettled }} />}
      </Stack>
    </Stack>
  );
}
