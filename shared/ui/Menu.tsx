import { Check } from 'lucide-react';
import { createContext, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { Spacer } from './layout';
import { Popover, type PopoverProps } from './Popover';
import { color, line, radius } from './tokens';

const CloseMenu = createContext<() => void>(() => undefined);

export function Menu({
  children,
  ...props
}: Omit<PopoverProps, 'role' | 'children'> & { children: ReactNode }): ReactNode {
  return (
    <Popover {...props} role="menu">
      {(close) => <CloseMenu.Provider value={close}>{children}</CloseMenu.Provider>}
    </Popover>
  );
}

interface ItemProps {
  onSelect: () => void;
  /** Makes it one of a set of choices. */
  isChosen?: boolean;
  /** Disables it, and says why. */
  whyNot?: string;
  children: ReactNode;
}

export function MenuItem({ onSelect, isChosen, whyNot, children }: ItemProps): ReactNode {
  const close = useContext(CloseMenu);
  function select(): void {
    close();
    onSelect();
  }
  const role = isChosen === undefined ? 'menuitem' : 'menuitemradio';
  return (
    <Option
      type="button"
      role={role}
      aria-checked={isChosen}
      disabled={Boolean(whyNot)}
      title={whyNot}
      onClick={select}
    >
      {children}
      <Spacer />
      {isChosen && <Check />}
    </Option>
  );
}

/** One line of a menu or a list of choices. */
export const Option = styled.button`
  display: flex;
  align-items: center;
  gap: 8px;
  width: 100%;
  min-width: 0;
  min-height: 32px;
  padding: 4px 8px;
  border-radius: ${radius.control};
  outline-offset: -2px;
  cursor: pointer;

  &:hover,
  &[aria-selected='true'] {
    background: ${color.accentSoft};
  }
  &:disabled {
    background: none;
    color: ${color.muted};
    cursor: not-allowed;
  }
`;

export const MenuDivider = styled.hr`
  margin: 4px 0;
  border: 0;
  border-top: ${line};
`;
