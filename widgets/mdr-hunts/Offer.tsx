/** What this area adds to the menu of a hash, an address or a domain. */
import type { ReactNode } from 'react';
import { createHunt, TO_HUNT } from '../../shared/api/mdr-hunts';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { onDemand } from '../../shared/ui/lazy';
import { Handed, useTeam, WithTeam } from '../../shared/ui/mdr/desk';
import { MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { huntMessages } from './messages';

const HuntDialog = onDemand(async () => (await import('./HuntDialog')).HuntDialog);

const HUNTED_FIELDS = /(hash|sha256|sha1|md5)$|^netconn_(remote_)?(ip|ipv4|ipv6|domain)$|^remote_ip$/;

export function Offer({ field = '', value, isHash }: SlotProps['value.actions']): ReactNode {
  if (!useTenant().can(createHunt) || !(isHash || HUNTED_FIELDS.test(field))) return null;
  return (
    <WithTeam>
      <Item ioc={value} />
    </WithTeam>
  );
}

function Item({ ioc }: { ioc: string }): ReactNode {
  const t = useMessages(huntMessages);
  const team = useTeam();
  const { show, whyNot } = useTenant();
  if (team.where(...TO_HUNT).length === 0) return null;
  const dialog = (
    <Handed team={team}>
      <HuntDialog ioc={ioc} />
    </Handed>
  );
  return (
    <MenuItem whyNot={whyNot(createHunt)} onSelect={() => show(dialog)}>
      {t.offer}
    </MenuItem>
  );
}
