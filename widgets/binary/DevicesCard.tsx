import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import {
  listBinaryDevices,
  listBinaryOnDevice,
  SIGHTINGS,
  type DeviceSighting,
  type Sighting,
} from '../../shared/api/binaries';
import { FACET_ROWS, loadCounts } from '../../shared/client/search-jobs';
import { useMessages } from '../../shared/ui/catalogue';
import { IconButton, LinkButton, Pill } from '../../shared/ui/controls';
import { Muted, Row } from '../../shared/ui/layout';
import { Card, PlainTable } from '../../shared/ui/page';
import { Section } from '../../shared/ui/Panel';
import { useRequest } from '../../shared/ui/request';
import { Loaded, Loading } from '../../shared/ui/States';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Time, useFormats } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { binaryMessages } from './messages';
import type { FileLookup } from './use-file';

const FIRST_DEVICES = 10;
const DEVICES_PER_STEP = 100;
const TONES = { ran: 'accent', blocked: 'good', loaded: 'plain', written: 'plain' } as const;

export function DevicesCard({ file, isNarrow }: { file: FileLookup; isNarrow: boolean }): ReactNode {
  const t = useMessages(binaryMessages);
  const words = useMessages(telemetryMessages);
  const [limit, setLimit] = useState(FIRST_DEVICES);
  const { sha256: hash, metadata } = file;
  const request = useCall(listBinaryDevices, hash && metadata.data ? { params: { hash } } : undefined);
  const { devices = [], total = 0 } = request.data ?? {};
  const hidden = devices.length - limit;

  function body(): ReactNode {
    if (request.isLoading || metadata.isLoading) return <Loading />;
    if (!request.data || !hash) return <DevicesThatRanIt file={file} />;
    return (
      <>
        <PlainTable>
          <thead>
            <tr>
              <th>{words.device}</th>
              <th>{t.how}</th>
              {!isNarrow && <th>{t.firstSeen}</th>}
              <th>{t.lastSeen}</th>
            </tr>
          </thead>
          <tbody>
            {devices.slice(0, limit).map((device) => (
              <DeviceRows key={device.device_id} {...{ device, hash, isNarrow }} />
            ))}
          </tbody>
        </PlainTable>
        {hidden > 0 && (
          <div>
            <LinkButton onClick={() => setLimit(limit + DEVICES_PER_STEP)}>
              {t.moreDevices(Math.min(hidden, DEVICES_PER_STEP))}
            </LinkButton>
          </div>
        )}
        {hidden <= 0 && total > devices.length && <Muted>{t.unlistedDevices(total - devices.length)}</Muted>}
      </>
    );
  }

  return (
    <Card>
      <Section title={t.devices}>{body()}</Section>
    </Card>
  );
}

function SightingCells({ sighting, isNarrow }: { sighting: Sighting; isNarrow: boolean }): ReactNode {
  const t = useMessages(binaryMessages);
  const ways = SIGHTINGS.filter((how) => sighting[how]);
  return (
    <>
      <td>
        <Row $gap={4} $wrap>
          {ways.map((how) => (
            <Pill key={how} $tone={TONES[how]}>
              {t[how]}
            </Pill>
          ))}
          {ways.length === 0 && <Muted>{t.named}</Muted>}
        </Row>
      </td>
      {!isNarrow && (
        <td>
          <Time value={sighting.first_seen} isTabular />
        </td>
      )}
      <td>
        <Time value={sighting.last_seen} isTabular />
      </td>
    </>
  );
}

function DeviceRows({
  device,
  hash,
  isNarrow,
}: {
  device: DeviceSighting;
  hash: string;
  isNarrow: boolean;
}): ReactNode {
  const t = useMessages(binaryMessages);
  const [isOpen, setOpen] = useState(false);
  const { device_id: deviceId, device_name: name } = device;
  const paths = useCall(listBinaryOnDevice, isOpen ? { params: { deviceId, hash } } : undefined);
  return (
    <>
      <tr>
        <td>
          <Row $gap={0}>
            <Opener
              aria-label={t.showPaths({ name })}
              aria-expanded={isOpen}
              onClick={() => setOpen(!isOpen)}
            >
              {isOpen ? <ChevronDown /> : <ChevronRight />}
            </Opener>
            <ValueMenu field={undefined} value={name} deviceId={String(deviceId)} />
          </Row>
        </td>
        <SightingCells sighting={device} isNarrow={isNarrow} />
      </tr>
      {isOpen && !paths.data && (
        <tr>
          <td colSpan={isNarrow ? 3 : 4}>
            <Loaded request={paths}>{() => null}</Loaded>
          </td>
        </tr>
      )}
      {paths.data?.map((sighting) => (
        <tr key={sighting.file_path}>
          <td style={{ paddingLeft: 24 }}>
            {sighting.file_path ? (
              <ValueMenu field={undefined} value={sighting.file_path} isCode />
            ) : (
              t.noPaths
            )}
          </td>
          <SightingCells {...{ sighting, isNarrow }} />
        </tr>
      ))}
    </>
  );
}

/** The vendor may refuse the full list to an API key. This needs only public calls. */
function DevicesThatRanIt({ file: { search, filter } }: { file: FileLookup }): ReactNode {
  const t = useMessages(binaryMessages);
  const words = useMessages(telemetryMessages);
  const { client } = useTenant();
  const { number } = useFormats();
  const body = { ...filter, terms: { fields: ['device_name'], rows: FACET_ROWS } };
  const request = useRequest(body, (signal) => loadCounts(client, search, body, signal));
  return (
    <Loaded request={request}>
      {({ facets, isDone }) => {
        const devices = facets.find(({ field }) => field === 'device_name')?.values ?? [];
        if (devices.length === 0) return <Muted>{isDone ? t.noDevices : t.partialCount}</Muted>;
        return (
          <>
            <Muted>
              {t.fromProcesses} {!isDone && t.partialCount}
            </Muted>
            <PlainTable>
              <thead>
                <tr>
                  <th>{words.device}</th>
                  <th>{t.timesSeen}</th>
                </tr>
              </thead>
              <tbody>
                {devices.map(({ id, total }) => (
                  <tr key={id}>
                    <td>
                      <ValueMenu field={undefined} value={id} />
                    </td>
                    <td>{number(total)}</td>
                  </tr>
                ))}
              </tbody>
            </PlainTable>
          </>
        );
      }}
    </Loaded>
  );
}

const Opener = styled(IconButton)`
  min-width: 24px;
  height: 24px;
`;
