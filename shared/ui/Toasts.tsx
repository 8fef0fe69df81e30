import { useStore } from '@nanostores/react';
import { X } from 'lucide-react';
import { atom, type WritableAtom } from 'nanostores';
import { createContext, useCallback, useContext, useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { asMerlonError } from '../client/errors';
import { useMessages } from './catalogue';
import { useSentence } from './language';
import { kitMessages } from './messages';
import { color, overlayShadow, radius } from './tokens';

const PLAIN_DURATION = 3000;
const ACTION_DURATION = 8000;
const MAX_SHOWN = 3;

export interface Toast {
  text: string;
  isError?: boolean;
  /** What was thrown, for its reference. */
  cause?: unknown;
  action?: { label: string; run: () => void };
}

type Toasts = WritableAtom<(Toast & { id: number })[]>;

let lastId = 0;

export function createToasts(): Toasts {
  return atom([]);
}

export const ToastsContext = createContext(createToasts());

export function useToast(): (toast: Toast) => void {
  const $toasts = useContext(ToastsContext);
  return useCallback(
    (toast) => $toasts.set([...$toasts.get(), { ...toast, id: ++lastId }].slice(-MAX_SHOWN)),
    [$toasts],
  );
}

export function ToastStack(): ReactNode {
  const $toasts = useContext(ToastsContext);
  const dismiss = useCallback(
    (id: number) => $toasts.set($toasts.get().filter((toast) => toast.id !== id)),
    [$toasts],
  );
  return (
    <Stack role="status">
      {useStore($toasts).map((toast) => (
        <ToastItem key={toast.id} {...toast} dismiss={dismiss} />
      ))}
    </Stack>
  );
}

function ToastItem({
  id,
  text,
  isError,
  cause,
  action,
  dismiss,
}: Toast & { id: number; dismiss: (id: number) => void }): ReactNode {
  const sentence = useSentence();
  const t = useMessages(kitMessages);
  const { reference } = asMerlonError(cause);
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => dismiss(id), action || isError ? ACTION_DURATION : PLAIN_DURATION);
    return () => clearTimeout(timer);
  }, [id, action, isError, isHeld, dismiss]);

  function act(): void {
    dismiss(id);
    action?.run();
  }
  const [hold, release] = [() => setHeld(true), () => setHeld(false)];
  return (
    <Item $isError={isError} onPointerEnter={hold} onPointerLeave={release} onFocus={hold} onBlur={release}>
      <span>{isError ? sentence(text) : text}</span>
      {reference && <span>{t.reference({ reference })}</span>}
      {action && <Action onClick={act}>{action.label}</Action>}
      <Action aria-label={t.dismiss} onClick={() => dismiss(id)}>
        <X />
      </Action>
    </Item>
  );
}

const Stack = styled.div`
  position: absolute;
  inset: auto 16px 64px;
  z-index: 10;
  display: grid;
  justify-items: center;
  gap: 8px;
  pointer-events: none;
`;

const Item = styled.div<{ $isError?: boolean }>`
  display: flex;
  align-items: center;
  gap: 12px;
  max-width: 520px;
  padding: 8px 8px 8px 16px;
  border-radius: ${radius.card};
  background: ${({ $isError }) => ($isError ? color.critical : color.text)};
  color: ${color.onFill};
  box-shadow: ${overlayShadow};
  overflow-wrap: anywhere;
  pointer-events: auto;
`;

const Action = styled.button`
  display: grid;
  flex: none;
  place-items: center;
  min-width: 24px;
  height: 24px;
  font-weight: 600;
  text-decoration: underline;
  outline-color: ${color.onFill};
`;
