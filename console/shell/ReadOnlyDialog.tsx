import type { ReactNode } from 'react';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Dialog } from '../../shared/ui/Dialog';
import { consoleMessages } from '../messages';

export function ReadOnlyDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useMessages(consoleMessages);
  return (
    <Dialog title={t.readOnlyTitle} width={400} onClose={onClose}>
      <p>{t.readOnlyText}</p>
      <Button type="submit" $look="primary" onClick={onClose}>
        {t.understood}
      </Button>
    </Dialog>
  );
}
