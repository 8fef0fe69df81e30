import { useCombobox } from 'downshift';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from './catalogue';
import { Input } from './controls';
import { takeFocus } from './focus';
import { Clipped, Muted, Spacer, Stack } from './layout';
import { Option } from './Menu';
import { kitMessages } from './messages';

export interface Pickable {
  key: string;
  label: string;
  hint?: string;
  pick: () => void;
}

interface Props {
  label: string;
  itemsFor: (typed: string) => Pickable[];
  /** Drawn between the box and the list. */
  noteFor?: (typed: string) => ReactNode;
}

export function matching(items: Pickable[], typed: string): Pickable[] {
  const words = typed.toLowerCase().split(/\s+/);
  return items.filter(({ label, hint = '' }) =>
    words.every((word) => `${label} ${hint}`.toLowerCase().includes(word)),
  );
}

/** A text box over an open list of choices. The popover or dialog around it does the closing. */
export function Picker({ label, itemsFor, noteFor }: Props): ReactNode {
  const t = useMessages(kitMessages);

  const [typed, setTyped] = useState('');
  const items = itemsFor(typed);
  const { getInputProps, getMenuProps, getItemProps, highlightedIndex } = useCombobox({
    items,
    isOpen: true,
    inputValue: typed,
    selectedItem: null,
    defaultHighlightedIndex: 0,
    itemToString: () => '',
    // Across a shadow boundary every click looks like a click outside, so a blur must never choose.
    stateReducer: (state, { type, changes }) =>
      type === useCombobox.stateChangeTypes.InputBlur ? state : changes,
    onSelectedItemChange: ({ selectedItem }) => selectedItem?.pick(),
  });

  const inputProps = {
    ref: takeFocus,
    'aria-label': label,
    'aria-labelledby': undefined,
    placeholder: label,
  };
  return (
    <Stack $gap={8}>
      <Input
        {...getInputProps({ ...inputProps, onChange: (event) => setTyped(event.currentTarget.value) })}
      />
      {noteFor?.(typed)}
      <List {...getMenuProps({ 'aria-label': label, 'aria-labelledby': undefined })}>
        {items.map((item, index) => (
          <Option
            as="li"
            key={item.key}
            {...getItemProps({ item, index })}
            aria-selected={index === highlightedIndex}
          >
            <Clipped>{item.label}</Clipped>
            <Spacer />
            <Hint>{item.hint}</Hint>
          </Option>
        ))}
      </List>
      {items.length === 0 && <Muted role="status">{t.noMatches}</Muted>}
    </Stack>
  );
}

const List = styled.ul`
  min-width: min(300px, 70vw);
  max-height: 320px;
  overflow: auto;
`;

const Hint = styled(Muted)`
  white-space: nowrap;
`;
