import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SelectedRecord } from '../../element/events';
import { useComposition } from '../../element/use-composition';
import { defineMessages, fill, useMessages } from '../catalogue';
import { IconButton } from '../controls';
import { Menu, MenuItem } from '../Menu';
import { useTenant } from '../tenant';

const messages = defineMessages('row-menu', { label: fill('Actions for {name}') });

interface Props {
  name: string;
  record: SelectedRecord;
  /** Only the row that the keyboard is on puts its menu in the tab order. */
  isCursor: boolean;
}

/** What the host page offers to do with a row. */
export function RowMenu({ name, record, isCursor }: Props): ReactNode {
  const t = useMessages(messages);
  const { emit, tenant } = useTenant();
  const actions = useComposition().hostActions.filter(({ on }) => on === 'row');
  return (
    <Menu
      as={IconButton}
      trigger={<Ellipsis />}
      label={t.label({ name })}
      isIconOnly
      placement="bottom-end"
      tabIndex={isCursor ? 0 : -1}
    >
      {actions.map(({ id, label }) => (
        <MenuItem
          key={id}
          onSelect={() => emit('host-action', { action: id, org: tenant.org_key, row: record })}
        >
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
