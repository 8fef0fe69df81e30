import type { ReactNode } from 'react';
import { toBinary } from '../../shared/search/destinations';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { useDeviceLabel } from '../../shared/ui/devices/messages';
import { Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, PanelHeader } from '../../shared/ui/Panel';
import { Slot } from '../../shared/ui/Slot';
import { Loading } from '../../shared/ui/States';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { statusOf } from './columns';
import { inboxMessages } from './messages';
import type { Entry, List } from './source';

interface Props {
  list: List;
  entry: Entry | undefined;
  title: string | undefined;
  isLoading: boolean;
  onClose: () => void;
}

export function EntryPanel({ list, entry, title, isLoading, onClose }: Props): ReactNode {
  const t = useMessages(inboxMessages);
  const about = useDeviceLabel('about_');
  const hash = entry?.target && /^[\da-f]{64}$/i.test(entry.target) ? entry.target : undefined;
  return (
    <Stack>
      <PanelHeader title={title ?? t.panel} onClose={onClose} />
      {!entry && (isLoading ? <Loading /> : <Muted>{t.notOnPage}</Muted>)}
      {entry && (
        <>
          <Row $wrap $gap={6}>
            {hash && (
              <PageLink to={toBinary(hash)} look="button">
                {t.openFile}
              </PageLink>
            )}
            {entry.deviceId !== undefined && (
              <>
                <PageLink to={toDevice(entry.deviceId)} look="button">
                  {t.openDevice}
                </PageLink>
                <Slot name="device.buttons" props={{ target: { ids: [entry.deviceId] }, hash }} />
              </>
            )}
          </Row>
          <Facts
            facts={[
              [
                t.status,
                <>
                  {statusOf(list, entry)}
                  {list === 'requests' && <Muted as="p">{about(entry.status)}</Muted>}
                </>,
              ],
              [t.device, visible(entry.deviceName)],
              [t.file, visible(entry.fileName ?? '')],
              [t.hash, hash && <ValueMenu field={undefined} value={hash} isHash />],
              [t.by, visible(entry.by ?? '')],
              [list === 'requests' ? t.reason : t.answer, entry.note && <Prose>{visible(entry.note)}</Prose>],
              [t.asked, <Time value={entry.time} />],
              [t.settled, entry.settledTime && <Time value={entry.settledTime} />],
            ]}
          />
        </>
      )}
    </Stack>
  );
}
