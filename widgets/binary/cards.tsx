/** The parts of the page that are lists of facts. Each falls back on the file's latest process. */
import { useState, type ReactNode } from 'react';
import { listOf } from '../../shared/api/alert';
import {
  getPrevalence,
  listBinaryPaths,
  listBinarySignatures,
  type FilePath,
} from '../../shared/api/binaries';
import { processSearch } from '../../shared/api/investigate';
import { clause } from '../../shared/query/escape';
import { toSearch } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Muted } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts, Section } from '../../shared/ui/Panel';
import type { Request } from '../../shared/ui/request';
import { Failure, Loading } from '../../shared/ui/States';
import { useTelemetryLabel } from '../../shared/ui/telemetry/labels';
import { telemetryMessages } from '../../shared/ui/telemetry/messages';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { binaryMessages } from './messages';
import type { FileLookup } from './use-file';

const FIRST_PATHS = 5;
const MOST_PATHS = 200;

function text(value: string | null | undefined): ReactNode {
  return value && <ValueMenu field={undefined} value={value} />;
}

function hashValue(value: string | undefined): ReactNode {
  return value && <ValueMenu field={undefined} value={value} isHash />;
}

/** "Not found" is not shown: the page has said once that details are missing. */
function Trouble({ request }: { request: Request<unknown> }): ReactNode {
  const { error, isLoading, data, reload } = request;
  if (isLoading && !data) return <Loading />;
  return error && error.kind !== 'not-found' && <Failure error={error} onRetry={reload} />;
}

function inputFor({ sha256, metadata }: FileLookup): { params: { sha256: string } } | undefined {
  return sha256 && !metadata.isLoading && metadata.error?.kind !== 'not-found'
    ? { params: { sha256 } }
    : undefined;
}

export function DetailsCard({
  file: { sha256, metadata, runs },
  hash,
}: {
  file: FileLookup;
  hash: string;
}): ReactNode {
  const t = useMessages(binaryMessages);
  const words = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const [known, latest] = [metadata.data ?? {}, runs.data?.latest];
  const given = (length: number): string | undefined => (hash.length === length ? hash : undefined);
  const os = known.os_type ?? latest?.device_os;
  return (
    <Card>
      <Section title={t.metadata}>
        <Facts
          facts={[
            [words.sha256, hashValue(sha256)],
            [words.md5, hashValue(known.md5 ?? latest?.process_md5 ?? given(32))],
            [words.sha1, hashValue(known.sha1 ?? latest?.process_sha1 ?? given(40))],
            [words.description, text(known.file_description ?? latest?.process_file_description)],
            [words.product, text(known.product_name ?? latest?.process_product_name)],
            [words.company, text(known.company_name ?? latest?.process_company_name)],
            [
              words.version,
              text(known.file_version ?? known.product_version ?? latest?.process_product_version),
            ],
            [words.originalName, text(known.original_filename ?? latest?.process_original_filename)],
            [t.internalName, text(known.internal_name ?? latest?.process_internal_name)],
            [t.size, Number(known.file_size) >= 0 && t.bytes(Number(known.file_size))],
            [words.os, os && label(os)],
            [t.architecture, visible(known.architecture ?? '')],
            [t.copyright, visible(known.copyright ?? '')],
            [t.comments, visible(known.comments ?? '')],
          ]}
        />
      </Section>
    </Card>
  );
}

export function SignatureCard({ file }: { file: FileLookup }): ReactNode {
  const t = useMessages(binaryMessages);
  const words = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const input = inputFor(file);
  const request = useCall(listBinarySignatures, input && { ...input, query: { rows: 1 } });
  const [signature] = request.data?.signatures ?? [];
  const latest = file.runs.data?.latest;
  const states = signature?.sign_state ? listOf(signature.sign_state) : (latest?.signatureStates ?? []);
  const others = (request.data?.total ?? 0) - 1;
  const isSettled = !request.isLoading && !file.runs.isLoading && !request.error;
  return (
    <Card>
      <Section title={words.signature}>
        <Facts
          whenEmpty={isSettled || request.error?.kind === 'not-found' ? t.noSignature : undefined}
          facts={[
            [words.signedBy, text(signature?.publisher_name ?? latest?.process_publisher)],
            [words.issuer, text(signature?.issuer_name ?? latest?.process_issuer)],
            [t.state, states.map(label).join(', ')],
          ]}
        />
        {others > 0 && <Muted>{t.moreSignatures(others)}</Muted>}
        <Trouble request={request} />
      </Section>
    </Card>
  );
}

export function PrevalenceCard({ file, hash }: { file: FileLookup; hash: string }): ReactNode {
  const t = useMessages(binaryMessages);
  const words = useMessages(telemetryMessages);
  const request = useCall(getPrevalence, inputFor(file));
  const [seen, runs] = [request.data, file.runs.data];
  const isOfProcesses = file.search === processSearch;
  const sighting = (time: string | undefined, name: string | undefined): ReactNode =>
    time && (
      <>
        <Time value={time} /> {name && <Muted>{t.on({ name })}</Muted>}
      </>
    );
  const ran = runs && (
    <PageLink to={toSearch(clause('process_hash', hash), isOfProcesses ? 'processes' : 'observations')}>
      {(isOfProcesses ? t.processes : t.observed)(runs.count)}
    </PageLink>
  );
  return (
    <Card>
      <Section title={t.prevalence}>
        <Facts
          facts={[
            [words.seenOn, seen && words.devices(seen.num_devices)],
            [isOfProcesses ? t.runs : words.activity, ran],
            [t.firstSeen, sighting(seen?.first_seen_device_timestamp, seen?.first_seen_device_name)],
            [
              t.lastSeen,
              sighting(seen?.last_seen_device_timestamp, seen?.last_seen_device_name) ??
                sighting(runs?.latest?.device_timestamp, runs?.latest?.device_name),
            ],
          ]}
        />
        <Trouble request={request} />
        <Trouble request={file.runs} />
      </Section>
    </Card>
  );
}

export function PathsCard({ file }: { file: FileLookup }): ReactNode {
  const t = useMessages(binaryMessages);
  const [rows, setRows] = useState(FIRST_PATHS);
  const input = inputFor(file);
  const request = useCall(listBinaryPaths, input && { ...input, query: { rows } });
  const ranFrom = file.runs.data?.latest?.process_name;
  const paths: FilePath[] =
    request.data?.paths ?? (ranFrom && !request.isLoading ? [{ file_path: ranFrom }] : []);
  const more = Math.min(request.data?.total ?? 0, MOST_PATHS) - paths.length;
  return (
    <Card>
      <Section title={t.paths}>
        <ul>
          {paths.map(({ file_path }) => (
            <li key={file_path}>
              <ValueMenu field={undefined} value={file_path} isCode />
            </li>
          ))}
        </ul>
        {paths.length === 0 && !request.isLoading && !file.runs.isLoading && <Muted>{t.noPaths}</Muted>}
        {more > 0 && rows < MOST_PATHS && (
          <div>
            <LinkButton onClick={() => setRows(MOST_PATHS)}>{t.morePaths(more)}</LinkButton>
          </div>
        )}
        <Trouble request={request} />
      </Section>
    </Card>
  );
}
