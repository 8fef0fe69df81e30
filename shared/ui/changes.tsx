/** Offering a change, asking about it, and telling everyone that it was made. */
import type { ComponentProps, ReactNode } from 'react';
import type { Call } from '../api/call';
import { Button, LinkButton, type Look } from './controls';
import { FormDialog } from './Dialog';
import { readAgain } from './request';
import { useTenant } from './tenant';
import { useToast } from './Toasts';

/** Unlike `can`, it knows that only the operator changes the server. */
export function useMay(): (call: Call) => boolean {
  const { can, actor } = useTenant();
  return (call) => can(call) && (call.scope !== 'server' || actor.isOperator === true);
}

interface OpenerProps {
  /** It is hidden from someone who may not make this call, and disabled while the tenant cannot answer it. */
  call: Call;
  dialog: ReactNode;
  look?: Look | 'link';
  /** Disables it, and says why. */
  whyNot?: string | false;
  /** Where its words alone would not tell it from its neighbours. */
  label?: string;
  children: ReactNode;
}

export function Opener({ call, dialog, look, whyNot, label, children }: OpenerProps): ReactNode {
  const tenant = useTenant();
  if (!useMay()(call)) return null;
  const reason = tenant.whyNot(call) ?? (whyNot || undefined);
  const button = {
    disabled: Boolean(reason),
    title: reason,
    'aria-label': label,
    onClick: () => tenant.show(dialog),
    children,
  };
  return look === 'link' ? (
    <LinkButton {...button} style={{ flex: 'none' }} />
  ) : (
    <Button {...button} $look={look} />
  );
}

/** Tells the host page and the person, and has everything on the page read again. */
export function useChanged(): (action: string, text: string | undefined, detail?: object) => void {
  const { emit } = useTenant();
  const toast = useToast();
  return (action, text, detail) => {
    emit('action', { action, ...detail });
    if (text) toast({ text });
    readAgain();
  };
}

/** A form for an `Opener` to show. */
export function ChangeDialog(props: Omit<ComponentProps<typeof FormDialog>, 'onClose'>): ReactNode {
  const { show } = useTenant();
  return <FormDialog {...props} onClose={() => show(undefined)} />;
}

interface DangerProps extends Omit<ComponentProps<typeof ChangeDialog>, 'onSubmit' | 'submitLook'> {
  change: () => Promise<unknown>;
  /** It runs before the page reads again, to leave whatever showed the thing that is gone. */
  onDone?: () => void;
  /** The event's action, the toast, and the rest of the event. */
  news: Parameters<ReturnType<typeof useChanged>>;
}

/** Asks before a deletion, or another change that cannot be taken back. */
export function DangerDialog({ change, onDone, news, ...form }: DangerProps): ReactNode {
  const announce = useChanged();
  async function submit(): Promise<void> {
    await change();
    onDone?.();
    announce(...news);
  }
  return <ChangeDialog {...form} submitLook="danger" onSubmit={submit} />;
}
