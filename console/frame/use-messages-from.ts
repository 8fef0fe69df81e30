import { useEffect } from 'react';
import { useEvent } from '../../shared/ui/hooks';

export type Message = Record<string, unknown>;

/** Hears one window, and no other. */
export function useMessagesFrom(
  source: Window | null,
  onMessage: (message: Message, origin: string) => void,
): void {
  const hear = useEvent((event: MessageEvent<unknown>) => {
    if (source && event.source === source && typeof event.data === 'object')
      onMessage({ ...event.data }, event.origin);
  });
  useEffect(() => {
    window.addEventListener('message', hear);
    return () => window.removeEventListener('message', hear);
  }, [hear]);
}

/** Any target will do, because the browser lets only the listed origins frame this page. */
export function tellParent(message: Message): void {
  if (window.parent !== window) window.parent.postMessage(message, '*');
}
