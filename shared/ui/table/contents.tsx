/** What cells commonly hold. */
import type { ReactNode } from 'react';
import { Clipped, Muted, Stack } from '../layout';
import { visible } from '../text';
import { Time } from '../Time';

export function textCell(text: string | null | undefined): ReactNode {
  return <Clipped title={visible(text ?? '')}>{visible(text ?? '')}</Clipped>;
}

export function twoLines(first: string, second: string | null | undefined): ReactNode {
  return (
    <Stack $gap={0} style={{ flex: 1 }}>
      {textCell(first)}
      {second && <Muted style={{ fontSize: 12 }}>{textCell(second)}</Muted>}
    </Stack>
  );
}

export function agoCell(time: string | null | undefined, otherwise = ''): ReactNode {
  return <Muted>{time ? <Time value={time} isRelative /> : otherwise}</Muted>;
}
