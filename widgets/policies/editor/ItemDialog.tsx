import type { ReactNode } from 'react';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog } from '../../../shared/ui/changes';
import { editorMessages } from './messages';

interface Props {
  title: string;
  isValid: boolean;
  hasEdits: boolean;
  onKeep: () => void;
  children: ReactNode;
}

/** A form for one item of a list. It changes the draft, and saves nothing. */
export function ItemDialog({ onKeep, ...form }: Props): ReactNode {
  const t = useMessages(editorMessages);
  return (
    <ChangeDialog {...form} width={600} submitLabel={t.keep} onSubmit={() => Promise.resolve(onKeep())} />
  );
}
