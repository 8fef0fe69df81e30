import type { ReactNode } from 'react';
import { addLink } from '../../../shared/api/links';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { onDemand } from '../../../shared/ui/lazy';
import { useTenant } from '../../../shared/ui/tenant';
import { linkMessages } from '../messages';

const LinkDialog = onDemand(async () => (await import('./LinkDialog')).LinkDialog);
const ImportDialog = onDemand(async () => (await import('./ImportDialog')).ImportDialog);

export function LinkButtons(): ReactNode {
  const t = useMessages(linkMessages);
  const { actor, can, whyNot, show } = useTenant();
  if (!actor.isOperator || !can(addLink)) return null;
  const control = { disabled: Boolean(whyNot(addLink)), title: whyNot(addLink) };
  return (
    <>
      <Button {...control} onClick={() => show(<ImportDialog />)}>
        {t.import}
      </Button>
      <Button {...control} onClick={() => show(<LinkDialog />)}>
        {t.link}
      </Button>
    </>
  );
}
