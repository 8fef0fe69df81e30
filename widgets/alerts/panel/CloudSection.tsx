import type { ReactNode } from 'react';
import type { Call } from '../../../shared/api/call';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { kitMessages } from '../../../shared/ui/messages';
import { Section } from '../../../shared/ui/Panel';
import { Notice } from '../../../shared/ui/States';
import { useTenant } from '../../../shared/ui/tenant';

/** A section that the vendor's cloud fills. It says when a tenant has no such cloud, or only a simulated one. */
export function CloudSection({
  title,
  call,
  children,
}: {
  title: string;
  call: Call;
  children: ReactNode;
}): ReactNode {
  const kit = useMessages(kitMessages);
  const { tenant, can, whyNot } = useTenant();
  const reason = whyNot(call);
  if (!can(call)) return null;
  return (
    <Section title={title} aside={tenant.kind === 'demo' && !reason && <Pill>{kit.simulated}</Pill>}>
      {reason ? <Notice>{reason}</Notice> : children}
    </Section>
  );
}
