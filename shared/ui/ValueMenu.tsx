import { createContext, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useComposition } from '../element/use-composition';
import { useMessages } from './catalogue';
import { useCopy } from './clipboard';
import { Menu, MenuItem } from './Menu';
import { kitMessages } from './messages';
import { Slot } from './Slot';
import { TenantContext } from './tenant';
import { visible } from './text';
import { color, font } from './tokens';

/** What the page around a value can do with it. */
export interface Pivots {
  /** Absent where the page has no search of its own to narrow. */
  filter?: (field: string, value: string, isExcluded: boolean) => void;
  searchEverywhere: (value: string) => void;
}

export const PivotsContext = createContext<Pivots | undefined>(undefined);

interface Props {
  /** Absent for a value that the page cannot filter on. */
  field: string | undefined;
  value: string;
  isCode?: boolean;
  /** Adds what other areas offer for a hash or a device. */
  isHash?: boolean;
  deviceId?: string;
  /** In a table, the row takes the focus instead. */
  isInRow?: boolean;
  /** What to show, if not the value itself. */
  children?: ReactNode;
}

/** Every value is a pivot. */
export function ValueMenu({ isCode, isInRow, children, ...subject }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const { value, isHash } = subject;
  return (
    <Menu
      as={isInRow ? RowValue : isCode || isHash ? CodeValue : Value}
      trigger={children ?? visible(value)}
      label={t.valueMenu({ value: value.slice(0, 100) })}
      title={children ? visible(value) : undefined}
      tabIndex={isInRow ? -1 : undefined}
    >
      <Items {...subject} />
    </Menu>
  );
}

/** A table has many menus, so their items are worked out only for the one that opens. */
function Items({ field, value, isHash, deviceId }: Props): ReactNode {
  const t = useMessages(kitMessages);
  const pivots = useContext(PivotsContext);
  const filter = pivots?.filter;
  const copy = useCopy();
  const here = useContext(TenantContext);
  const names = [field, isHash && 'hash', deviceId && 'device'];
  const hostActions = useComposition().hostActions.filter(
    ({ on, fields }) => on === 'value' && (fields?.some((name) => names.includes(name)) ?? true),
  );
  return (
    <>
      <MenuItem onSelect={() => copy(value)}>{t.copy}</MenuItem>
      {filter && field && (
        <>
          <MenuItem onSelect={() => filter(field, value, false)}>{t.filterIn}</MenuItem>
          <MenuItem onSelect={() => filter(field, value, true)}>{t.filterOut}</MenuItem>
        </>
      )}
      {pivots && <MenuItem onSelect={() => pivots.searchEverywhere(value)}>{t.searchEverywhere}</MenuItem>}
      {isHash && <Slot name="hash.actions" props={{ hash: value }} />}
      {deviceId && <Slot name="device.actions" props={{ deviceId }} />}
      {here && <Slot name="value.actions" props={{ field, value, isHash, deviceId }} />}
      {hostActions.map(({ id: action, label }) => (
        <MenuItem
          key={action}
          onSelect={() => here?.emit('host-action', { action, org: here.tenant.org_key, field, value })}
        >
          {label}
        </MenuItem>
      ))}
    </>
  );
}

const Value = styled.button`
  max-width: 100%;
  min-height: 24px;
  color: ${color.accent};
  overflow-wrap: anywhere;
  baseline-source: first;
  user-select: text;

  &:hover {
    text-decoration: underline;
  }
`;

const CodeValue = styled(Value)`
  font-family: ${font.mono};
  font-size: 12px;
`;

const RowValue = styled(Value)`
  overflow: hidden;
  color: inherit;
  text-overflow: ellipsis;
  white-space: nowrap;
`;
