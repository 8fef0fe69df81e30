import type { ReactNode } from 'react';
import { useMessages } from './catalogue';
import { useCopy } from './clipboard';
import { Button } from './controls';
import { Code, Row } from './layout';
import { kitMessages } from './messages';

/** A value that is to be taken elsewhere, such as a new secret. */
export function CopyBox({ label, value }: { label: string; value: string }): ReactNode {
  const t = useMessages(kitMessages);
  const copy = useCopy();
  return (
    <Row>
      <Code role="group" aria-label={label} style={{ flex: 1 }}>
        {value}
      </Code>
      <Button onClick={() => copy(value)}>{t.copy}</Button>
    </Row>
  );
}
