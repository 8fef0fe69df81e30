import type { ReactNode } from 'react';
import { defineMessages, useMessages } from '../catalogue';
import { Key } from '../controls';
import { Dialog } from '../Dialog';
import { Row, Spacer, Stack } from '../layout';
import { searchMessages } from './messages';

const messages = defineMessages('keys', {
  '/': 'Search',
  j: 'Next row',
  k: 'Previous row',
  x: 'Select the row',
  Enter: 'Open the row',
  Esc: 'Close the panel, or clear the selection',
  '?': 'Show this list',
});

export function KeysDialog({
  extra,
  onClose,
}: {
  extra: { key: string; label: string }[];
  onClose: () => void;
}): ReactNode {
  const { keys: title } = useMessages(searchMessages);
  const standard = Object.entries(useMessages(messages)).map(([key, label]) => ({ key, label }));
  return (
    <Dialog title={title} width={380} onClose={onClose}>
      <Stack as="ul" $gap={8}>
        {[...standard, ...extra].map(({ key, label }) => (
          <Row as="li" key={key}>
            {label}
            <Spacer />
            <Key>{key}</Key>
          </Row>
        ))}
      </Stack>
    </Dialog>
  );
}
