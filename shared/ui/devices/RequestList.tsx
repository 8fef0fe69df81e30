import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DeviceRequest } from '../../api/device-actions';
import { useMessages } from '../catalogue';
import type { Label } from '../labels';
import { Clipped, Muted, Prose, Row, Spacer } from '../layout';
import { Loaded, Notice } from '../States';
import { shortHash, visible } from '../text';
import { Time } from '../Time';
import { line } from '../tokens';
import { RequestStatus } from './DeviceStatus';
import { deviceMessages, useDeviceLabel } from './messages';
import { usePolicyName } from './use-policies';
import type { Requests } from './use-requests';

/** A request's action, with the policy, version, file or tag that it is about. */
export function deedOf(
  { action, target }: Pick<DeviceRequest, 'action' | 'target'>,
  actionLabel: Label,
  policyName: Label,
): string {
  if (!target) return actionLabel(action);
  return `${actionLabel(action)}: ${action === 'CHANGE_POLICY' ? policyName(target) : visible(shortHash(target))}`;
}

interface Props {
  request: Requests;
  /** What tells the lines apart. */
  by: 'action' | 'device' | 'both';
  whenEmpty: string;
}

export function RequestList({ request, by, whenEmpty }: Props): ReactNode {
  const t = useMessages(deviceMessages);
  const actionLabel = useDeviceLabel('action_');
  const policyName = usePolicyName(
    request.data?.results.some(({ action }) => action === 'CHANGE_POLICY') ?? false,
  );
  return (
    <Loaded request={request}>
      {({ results, unchecked }) => (
        <>
          {unchecked && <Notice tone="warning">{t.unchecked({ reason: unchecked })}</Notice>}
          {results.length === 0 && <Muted>{whenEmpty}</Muted>}
          <ul aria-live="polite">
            {results.map((one) => {
              const [name, deed] = [visible(one.device_name), deedOf(one, actionLabel, policyName)];
              return (
                <Line key={one.id}>
                  <Row>
                    <Clipped>{{ action: deed, device: name, both: `${name} · ${deed}` }[by]}</Clipped>
                    <Spacer />
                    <RequestStatus value={one.status} />
                  </Row>
                  {by !== 'device' && (
                    <Small>
                      {t.askedBy({ name: one.requested_by })} · <Time value={one.create_time} isRelative />
                      {one.reason && <Prose>{visible(one.reason)}</Prose>}
                    </Small>
                  )}
                </Line>
              );
            })}
          </ul>
        </>
      )}
    </Loaded>
  );
}

const Line = styled.li`
  padding: 6px 0;

  & + & {
    border-top: ${line};
  }
`;

const Small = styled(Muted).attrs({ as: 'div' })`
  font-size: 12px;
  overflow-wrap: anywhere;
`;
