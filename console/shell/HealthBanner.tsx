import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton } from '../../shared/ui/controls';
import { Strong } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { kitMessages } from '../../shared/ui/messages';
import type { Request } from '../../shared/ui/request';
import { Boundary, Notice } from '../../shared/ui/States';
import { keepInTab, readFromTab } from '../../shared/ui/tab-storage';
import { consoleMessages } from '../messages';

const ReadOnlyDialog = onDemand(async () => (await import('./ReadOnlyDialog')).ReadOnlyDialog);

const CONFIRMED = 'read-only-confirmed';

export function HealthBanner({ health }: { health: Request<{ read_only_mode: boolean }> }): ReactNode {
  const t = useMessages(consoleMessages);
  const kit = useMessages(kitMessages);
  const [isConfirmed, setConfirmed] = useState(() => readFromTab<boolean>(CONFIRMED));

  function confirm(): void {
    keepInTab(CONFIRMED, true);
    setConfirmed(true);
  }

  if (health.error) {
    return (
      <Strip>
        <Notice tone="critical">
          {t.healthFailed} <LinkButton onClick={health.reload}>{kit.retry}</LinkButton>
        </Notice>
      </Strip>
    );
  }
  if (!health.data?.read_only_mode) return null;
  return (
    <Strip as="section" aria-label={t.readOnlyTitle}>
      <Notice tone="warning">
        <Strong>{kit.sentence({ text: t.readOnlyTitle })}</Strong> {t.readOnlyText}
      </Notice>
      <Boundary>{!isConfirmed && <ReadOnlyDialog onClose={confirm} />}</Boundary>
    </Strip>
  );
}

export const Strip = styled.div`
  > div {
    border-radius: 0;
  }
`;
