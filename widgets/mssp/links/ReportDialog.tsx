import type { ReactNode } from 'react';
import type { LinkReport } from '../../../shared/api/links';
import { MODULES } from '../../../shared/api/permissions';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button, Pill } from '../../../shared/ui/controls';
import { Dialog } from '../../../shared/ui/Dialog';
import { takeFocus } from '../../../shared/ui/focus';
import { Muted, Row, Spacer } from '../../../shared/ui/layout';
import { Section } from '../../../shared/ui/Panel';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';
import { linkMessages, msspMessages } from '../messages';

const TONES = { YES: 'good', NO: 'warning', UNKNOWN: 'plain' } as const;

/** What trying a tenant's key has found. */
export function ReportDialog({
  report: { tenant, missing, unchecked, licensing },
}: {
  report: LinkReport;
}): ReactNode {
  const t = useMessages(linkMessages);
  const words = useMessages(msspMessages);
  const { show } = useTenant();
  const close = (): void => show(undefined);
  return (
    <Dialog title={t.works({ name: tenant.name })} onClose={close}>
      <Section title={t.licensing}>
        {MODULES.map((feature) => (
          <Row key={feature}>
            {words[feature]}
            <Spacer />
            <Pill $tone={TONES[licensing[feature]]}>{t[licensing[feature]]}</Pill>
          </Row>
        ))}
        <Muted>{t.licensingHint}</Muted>
      </Section>
      <Section title={t.rights}>
        {missing.length > 0 ? (
          <Notice tone="warning">{t.missing({ rights: missing.join(', ') })}</Notice>
        ) : (
          <p>{t.allRights}</p>
        )}
        <Muted title={unchecked.join(', ')}>{t.unchecked(unchecked.length)}</Muted>
      </Section>
      <Row>
        <Spacer />
        <Button ref={takeFocus} $look="primary" onClick={close}>
          {t.close}
        </Button>
      </Row>
    </Dialog>
  );
}
