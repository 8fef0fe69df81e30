import type { ReactNode } from 'react';
import { isSha256 } from '../../api/activity';
import { getPrevalence } from '../../api/binaries';
import { toBinary } from '../../search/destinations';
import { useMessages } from '../catalogue';
import { Muted } from '../layout';
import { PageLink } from '../PageLink';
import type { Fact } from '../Panel';
import { useCall } from '../tenant';
import { useFormats } from '../Time';
import { telemetryMessages } from './messages';

/** How widespread a file is, as one fact. It is left out where that is not known. */
export function usePrevalence(sha256: string | undefined): Fact {
  const t = useMessages(telemetryMessages);
  const { time } = useFormats();
  const { data, isLoading } = useCall(
    getPrevalence,
    sha256 && isSha256(sha256) ? { params: { sha256 } } : undefined,
  );
  const since = Date.parse(data?.first_seen_device_timestamp ?? '');
  const value: ReactNode = sha256 && !isLoading && typeof data?.num_devices === 'number' && (
    <>
      <PageLink to={toBinary(sha256)}>{t.devices(data.num_devices)}</PageLink>{' '}
      {since > 0 && <Muted>{t.since({ date: time(since, 'date') })}</Muted>}
    </>
  );
  return [t.seenOn, value];
}
