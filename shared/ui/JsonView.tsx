import type { ReactNode } from 'react';
import { useMessages } from './catalogue';
import { useCopy } from './clipboard';
import { Button } from './controls';
import { Code, Stack } from './layout';
import { kitMessages } from './messages';
import { visible } from './text';

export function JsonView({ value }: { value: unknown }): ReactNode {
  const t = useMessages(kitMessages);
  const copy = useCopy();
  const json = JSON.stringify(value, null, 2);
  return (
    <Stack $gap={8}>
      <div>
        <Button onClick={() => copy(json)}>{t.copyJson}</Button>
      </div>
      <Code $isTall>{visible(json)}</Code>
    </Stack>
  );
}
