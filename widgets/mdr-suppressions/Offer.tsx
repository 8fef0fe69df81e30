/** What this area adds to an alert, for those on its tenant's team. */
import type { ReactNode } from 'react';
import { createRule, TO_SUPPRESS } from '../../shared/api/mdr-suppressions';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { Row } from '../../shared/ui/layout';
import { onDemand } from '../../shared/ui/lazy';
import { useTeam, WithTeam } from '../../shared/ui/mdr/desk';
import { TeamOpener } from '../../shared/ui/mdr/TeamOpener';
import { Section } from '../../shared/ui/Panel';
import { useTenant } from '../../shared/ui/tenant';
import { ruleLike } from './conditions';
import { ruleMessages } from './messages';

const RuleDialog = onDemand(async () => (await import('./RuleDialog')).RuleDialog);

export function Offer(props: SlotProps['alert.panels']): ReactNode {
  if (!useTenant().can(createRule)) return null;
  return (
    <WithTeam>
      <Suppress {...props} />
    </WithTeam>
  );
}

function Suppress({ alert }: SlotProps['alert.panels']): ReactNode {
  const t = useMessages(ruleMessages);
  const { org_key } = useTenant().tenant;
  if (
    !useTeam()
      .where(...TO_SUPPRESS)
      .includes(org_key)
  )
    return null;
  return (
    <Section title={t.section}>
      <Row>
        <TeamOpener call={createRule} dialog={<RuleDialog {...ruleLike(alert, org_key)} />}>
          {t.suppress}
        </TeamOpener>
      </Row>
    </Section>
  );
}
