import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { searchDevices } from '../../shared/api/devices';
import { listSessionSeats, startSession } from '../../shared/api/live-response';
import { clause } from '../../shared/query/escape';
import { useMessages } from '../../shared/ui/catalogue';
import { Input } from '../../shared/ui/controls';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { PASSING_TIME, useSettled } from '../../shared/ui/hooks';
import { Muted, Stack } from '../../shared/ui/layout';
import { Option } from '../../shared/ui/Menu';
import { Card, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Section } from '../../shared/ui/Panel';
import { Loaded, Notice } from '../../shared/ui/States';
import { agoCell, twoLines } from '../../shared/ui/table/contents';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useReady } from '../../shared/ui/use-subject';
import { liveMessages } from './messages';

const LISTED = 10;

export function DeviceChooser({ onChoose }: { onChoose: (id: string) => void }): ReactNode {
  const t = useMessages(liveMessages);
  const refusal = useTenant().whyNot(startSession);
  const [typed, setTyped] = useState('');
  const words = useSettled(typed.trim(), PASSING_TIME);
  const sort = [{ field: 'last_contact_time', order: 'DESC' } as const];
  const query = words ? clause(undefined, words) : undefined;
  const devices = useCall(searchDevices, { body: { query, sort, rows: LISTED } });
  const seats = useCall(listSessionSeats, {}).data?.results ?? [];
  useReady(devices.data !== undefined);
  return (
    <ScrollingPage>
      <PageTitle title={t.title} />
      <Column>
        {refusal && <Notice>{refusal}</Notice>}
        {seats.length > 0 && (
          <Card>
            <Section title={t.openSessions}>
              {seats.map(({ device_id, device_name, holder, since, is_own }, index) => (
                <Option key={index} type="button" onClick={() => onChoose(String(device_id))}>
                  {twoLines(device_name, is_own ? t.you : holder)}
                  {agoCell(since)}
                </Option>
              ))}
            </Section>
          </Card>
        )}
        <Card>
          <Section title={t.provideDevice}>
            <Input
              type="search"
              aria-label={t.findDevice}
              placeholder={t.findDevice}
              value={typed}
              onChange={({ currentTarget }) => setTyped(currentTarget.value)}
            />
            <Loaded request={devices}>
              {({ rows, total }) => (
                <>
                  {rows.map((device) => (
                    <Option key={device.id} type="button" onClick={() => onChoose(String(device.id))}>
                      {twoLines(
                        device.name,
                        [device.os_version, device.login_user_name].filter(Boolean).join(' · '),
                      )}
                      <DeviceStatus device={device} most={1} />
                    </Option>
                  ))}
                  {rows.length === 0 && <Muted>{t.noDevices}</Muted>}
                  {total > rows.length && <Muted>{t.moreDevices({ shown: rows.length, total })}</Muted>}
                </>
              )}
            </Loaded>
          </Section>
        </Card>
      </Column>
    </ScrollingPage>
  );
}

const Column = styled(Stack)`
  max-width: 640px;
`;
