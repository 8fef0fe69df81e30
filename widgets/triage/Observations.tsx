import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Activity } from '../../shared/api/activity';
import { useMessages } from '../../shared/ui/catalogue';
import { Muted } from '../../shared/ui/layout';
import { Option } from '../../shared/ui/Menu';
import { Section } from '../../shared/ui/Panel';
import type { Request } from '../../shared/ui/request';
import { Loaded } from '../../shared/ui/States';
import { eventTitleOf, isBlocked, processNameOf } from '../../shared/ui/telemetry/describe';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { Time, useFormats } from '../../shared/ui/Time';
import { color } from '../../shared/ui/tokens';
import { triageMessages } from './messages';

interface Props {
  request: Request<Activity[]>;
  selected: Activity | undefined;
  onSelect: (observation: Activity) => void;
}

export function Observations({ request, selected, onSelect }: Props): ReactNode {
  const t = useMessages(triageMessages);
  const words = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const { number } = useFormats();
  const byTime = (a: Activity, b: Activity): number =>
    (a.device_timestamp ?? '').localeCompare(b.device_timestamp ?? '');
  return (
    <Section title={t.observations} aside={request.data && <Muted>{number(request.data.length)}</Muted>}>
      <Loaded request={request} failureTitle={t.observationsFailed}>
        {(observations) =>
          observations.length === 0 ? (
            <Muted>{t.noObservations}</Muted>
          ) : (
            <List>
              {observations.toSorted(byTime).map((observation, index) => (
                <li key={index}>
                  <Item aria-pressed={observation === selected} onClick={() => onSelect(observation)}>
                    <span>{eventTitleOf(observation, words, label)}</span>
                    <Muted>
                      <Time value={observation.device_timestamp} isTabular />
                      {[processNameOf(observation, words), isBlocked(observation) && words.blocked].map(
                        (part) => part && ` · ${part}`,
                      )}
                    </Muted>
                  </Item>
                </li>
              ))}
            </List>
          )
        }
      </Loaded>
    </Section>
  );
}

const List = styled.ol`
  margin: 0 -8px;
`;

const Item = styled(Option)`
  display: grid;
  gap: 0;
  overflow-wrap: anywhere;

  ${Muted} {
    font-size: 12px;
  }
  &[aria-pressed='true'] {
    background: ${color.accentSoft};
  }
`;
