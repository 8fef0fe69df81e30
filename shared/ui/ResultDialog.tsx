import type { ReactNode } from 'react';
import { defineMessages, useMessages } from './catalogue';
import { Button } from './controls';
import { Dialog } from './Dialog';
import { Row, Spacer } from './layout';
import { useTenant } from './tenant';

const messages = defineMessages('result-dialog', { done: 'Done' });

/** A dialog for `show` that only informs. */
export function ResultDialog({
  title,
  width,
  children,
}: {
  title: string;
  width?: number;
  children: ReactNode;
}): ReactNode {
  const t = useMessages(messages);
  const { show } = useTenant();
  const close = (): void => show(undefined);
  return (
    <Dialog title={title} width={width} onClose={close}>
      {children}
      <Row>
        <Spacer />
        <Button $look="primary" onClick={close}>
          {t.done}
        </Button>
      </Row>
    </Dialog>
  );
}
