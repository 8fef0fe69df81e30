import { FileSearch } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { reputationOf } from '../../shared/api/activity';
import { getBinary } from '../../shared/api/binaries';
import { observationSearch, processSearch } from '../../shared/api/investigate';
import { activityQueryForHash, toBinary, toSearch } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useWidth } from '../../shared/ui/hooks';
import { Stack } from '../../shared/ui/layout';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageLink } from '../../shared/ui/PageLink';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Slot } from '../../shared/ui/Slot';
import { Empty, Failure, Loading, Notice } from '../../shared/ui/States';
import { SubjectForm } from '../../shared/ui/SubjectForm';
import { SearchPivots } from '../../shared/ui/telemetry/SearchPivots';
import { useTenant } from '../../shared/ui/tenant';
import { fileName, shortHash, visible } from '../../shared/ui/text';
import { useReady, useSubject } from '../../shared/ui/use-subject';
import { ValuePill } from '../../shared/ui/ValuePill';
import { DetailsCard, PathsCard, PrevalenceCard, SignatureCard } from './cards';
import { DevicesCard } from './DevicesCard';
import { Download } from './Download';
import { binaryMessages } from './messages';
import { RelatedAlerts } from './RelatedAlerts';
import { useFile } from './use-file';

export interface BinaryProps {
  /** A SHA-256. An MD5 or a SHA-1 is resolved through the processes that had it. */
  hash?: string;
}

const WIDTH_FOR_TWO_COLUMNS = 860;

function isHash(text: string): boolean {
  return /^([\da-f]{32}|[\da-f]{40}|[\da-f]{64})$/i.test(text);
}

export function Binary(props: BinaryProps): ReactNode {
  const t = useMessages(binaryMessages);
  const { can, features } = useTenant();
  const [hash, choose] = useSubject(props.hash, toBinary);
  if (!can(getBinary) || !can(observationSearch.start)) return <Forbidden />;
  if (isHash(hash)) return features ? <OneFile key={hash} hash={hash.toLowerCase()} /> : <Loading isLarge />;
  const words = { title: t.askTitle, hint: t.askHint, label: t.askLabel, submit: t.askSubmit };
  return (
    <SubjectForm
      key={hash}
      icon={FileSearch}
      words={words}
      initial={hash}
      problemOf={(text) => !isHash(text) && t.notAHash}
      onSubmit={choose}
    />
  );
}

function OneFile({ hash }: { hash: string }): ReactNode {
  const t = useMessages(binaryMessages);
  const { tenant, whyNot } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const file = useFile(hash);
  const { sha256, metadata, runs, search } = file;
  const latest = runs.data?.latest;
  const isKnown = Boolean(metadata.data ?? latest);
  const isLoading = metadata.isLoading || runs.isLoading;
  useReady(isKnown || !isLoading);

  const activity = (
    <PageLink
      to={toSearch(activityQueryForHash(hash), search === processSearch ? 'processes' : 'observations')}
      look="button"
    >
      {t.searchActivity}
    </PageLink>
  );
  // Not being in the binary store is an answer. Any other failure means that nothing could be checked.
  const fault = metadata.error?.kind === 'not-found' ? undefined : metadata.error;

  function body(): ReactNode {
    if (isKnown) return null;
    if (isLoading) return <Loading isLarge />;
    const failed = fault ? metadata : runs;
    if (failed.error)
      return <Failure error={failed.error} title={t.lookupFailed} onRetry={failed.reload} isLarge />;
    const hint = (sha256 && !whyNot(getBinary) ? t.neverSeenHint : t.neverRan)({ tenant: tenant.name, hash });
    return (
      <Empty
        icon={FileSearch}
        title={t.neverSeen}
        hint={tenant.kind === 'linked' ? `${hint} ${t.period}` : hint}
      >
        {activity}
      </Empty>
    );
  }

  const path = latest?.process_name ?? metadata.data?.original_filename;
  const isPartial = !metadata.data && !metadata.isLoading && !fault;
  return (
    <SearchPivots>
      <ScrollingPage
        ref={root}
        $isNarrow={width < NARROW_WIDTH}
        style={isKnown ? undefined : { gridTemplateRows: '1fr' }}
      >
        {body() ?? (
          <>
            <PageTitle
              title={path ? visible(fileName(path)) : `${t.untitled} ${shortHash(hash)}`}
              isNarrow={width < NARROW_WIDTH}
              aside={<ValuePill value={(latest && reputationOf(latest)) ?? metadata.data?.reputation} />}
            >
              {activity}
              {sha256 && <Slot name="hash.buttons" props={{ hash: sha256 }} />}
              {sha256 && <Download sha256={sha256} isStored={metadata.data?.file_available === 'true'} />}
            </PageTitle>
            {isPartial && (
              <Notice tone="warning">
                {sha256 ? `${t.partial} ${whyNot(getBinary) ?? ''}` : t.noSha256}
              </Notice>
            )}
            {fault && <Failure error={fault} title={t.metadataFailed} onRetry={metadata.reload} />}
            <Columns $isSplit={width >= WIDTH_FOR_TWO_COLUMNS}>
              <Stack>
                <DetailsCard {...{ file, hash }} />
                <SignatureCard file={file} />
                <PathsCard file={file} />
              </Stack>
              <Stack>
                <PrevalenceCard {...{ file, hash }} />
                {sha256 && <Slot name="file.cards" props={{ sha256 }} />}
                <RelatedAlerts hash={sha256 ?? hash} />
              </Stack>
            </Columns>
            <DevicesCard file={file} isNarrow={width < WIDTH_FOR_TWO_COLUMNS} />
          </>
        )}
      </ScrollingPage>
    </SearchPivots>
  );
}

const Columns = styled.div<{ $isSplit: boolean }>`
  display: grid;
  grid-template-columns: ${({ $isSplit }) => $isSplit && 'minmax(0, 1.1fr)'} minmax(0, 1fr);
  gap: 12px;
`;
