import type { ReactNode } from 'react';
import { mergeIntoGraph } from '../../shared/api/tracer';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { onDemand } from '../../shared/ui/lazy';
import { MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { offerMessages } from './offer-messages';

const AddValueDialog = onDemand(async () => (await import('./AddValueDialog')).AddValueDialog);

export function AddItem(props: SlotProps['value.actions']): ReactNode {
  const t = useMessages(offerMessages);
  const { can, whyNot, show } = useTenant();
  if (!can(mergeIntoGraph)) return null;
  return (
    <MenuItem whyNot={whyNot(mergeIntoGraph)} onSelect={() => show(<AddValueDialog {...props} />)}>
      {t.offer}
    </MenuItem>
  );
}
