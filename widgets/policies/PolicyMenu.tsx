import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPolicy, deletePolicy, type PolicySummary } from '../../shared/api/policies';
import { useMessages } from '../../shared/ui/catalogue';
import { IconButton } from '../../shared/ui/controls';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { AddDialog } from './AddDialog';
import { DeleteDialog } from './DeleteDialog';
import type { PageProps } from './links';
import { policyMessages } from './messages';

interface Props extends Pick<PageProps, 'open'> {
  policy: PolicySummary;
  policies: PolicySummary[];
  /** The page is about this policy, so it must be left when the policy goes. */
  isOpen?: boolean;
}

export function PolicyMenu({ policy, policies, open, isOpen }: Props): ReactNode {
  const t = useMessages(policyMessages);
  const { can, whyNot, show } = useTenant();
  if (!can(createPolicy) && !can(deletePolicy)) return null;
  return (
    <Menu
      as={IconButton}
      trigger={<Ellipsis />}
      label={t.actionsFor({ name: policy.name })}
      isIconOnly
      placement="bottom-end"
    >
      {can(createPolicy) && (
        <MenuItem
          whyNot={whyNot(createPolicy)}
          onSelect={() => show(<AddDialog original={policy} {...{ policies, open }} />)}
        >
          {t.duplicate}
        </MenuItem>
      )}
      {can(deletePolicy) && (
        <MenuItem
          whyNot={policy.is_system ? t.keepsBuiltIn : whyNot(deletePolicy)}
          onSelect={() => show(<DeleteDialog policy={policy} onDeleted={() => isOpen && open('')} />)}
        >
          {t.delete}
        </MenuItem>
      )}
    </Menu>
  );
}
