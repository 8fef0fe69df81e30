import { Ban } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { beginImport } from '../../shared/api/imports';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useUnsavedWarning, useWidth } from '../../shared/ui/hooks';
import { Clipped, Muted, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Card, NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { ProgressBar } from '../../shared/ui/ProgressBar';
import { Empty, Failure } from '../../shared/ui/States';
import { useTenant } from '../../shared/ui/tenant';
import { useReady } from '../../shared/ui/use-subject';
import { DropZone } from './DropZone';
import { importMessages } from './messages';
import { Outcome, Problems, Review } from './Summary';
import { useImport, type Importing } from './use-import';

export function Import(): ReactNode {
  const t = useMessages(importMessages);
  const kit = useMessages(kitMessages);
  const { can, whyNot, tenant } = useTenant();
  useReady(true);
  if (!can(beginImport)) return <Forbidden />;
  if (tenant.kind === 'linked') return <Empty icon={Ban} title={t.linked} hint={t.linkedHint} />;
  const reason = whyNot(beginImport);
  return reason ? <Empty icon={Ban} title={kit.error_unsupported} hint={reason} /> : <Steps />;
}

function Steps(): ReactNode {
  const t = useMessages(importMessages);
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const importing = useImport();
  const { stage, error } = importing;
  useUnsavedWarning(stage.step === 'reading');
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={t.title} isNarrow={isNarrow} />
      <Column>
        {error && <Failure error={error} title={t.failed} />}
        <Step importing={importing} />
        {stage.step === 'read' && <Problems status={stage.status} />}
      </Column>
    </ScrollingPage>
  );
}

function Step({
  importing: { stage, error, read, store, stop, reset },
}: {
  importing: Importing;
}): ReactNode {
  const t = useMessages(importMessages);
  if (stage.step === 'choosing') return <DropZone onFiles={read} />;
  if (stage.step === 'reading') {
    const { name, number, files: total, sentBytes, totalBytes, records } = stage;
    const detail = `${t.readingFile({ number, total, name })} · ${t.soFar(records)}`;
    return <Working title={t.reading} done={sentBytes} total={totalBytes} detail={detail} onStop={stop} />;
  }
  const { status } = stage;
  if (status.state === 'READING') return <Review status={status} onStore={store} onDiscard={reset} />;
  // After a failure to follow it, such as a restart of the server, how it ended is not known.
  if (status.state !== 'STORING' || error) return <Outcome status={status} onAgain={reset} />;
  const { added = 0, updated = 0, unchanged = 0, total = 0 } = status.stored ?? {};
  const done = added + updated + unchanged;
  return (
    <Working title={t.storing} {...{ done, total }} detail={t.storedSoFar({ done, total })} onStop={stop} />
  );
}

interface WorkingProps {
  title: string;
  detail: string;
  done: number;
  total: number;
  onStop: () => void;
}

function Working({ title, detail, done, total, onStop }: WorkingProps): ReactNode {
  const t = useMessages(importMessages);
  return (
    <Card>
      <Stack $gap={8}>
        <Row>
          <Strong role="status">{title}…</Strong>
          <Spacer />
          <Button onClick={onStop}>{t.stop}</Button>
        </Row>
        <ProgressBar label={title} {...{ done, total }} />
        <Muted as={Clipped}>{detail}</Muted>
      </Stack>
    </Card>
  );
}

const Column = styled(Stack)`
  max-width: 860px;
`;
