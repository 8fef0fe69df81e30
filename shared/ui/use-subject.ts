import { useEffect, useState } from 'react';
import type { Destination } from '../search/address';
import { useTenant } from './tenant';

/** What a page is about. Another one can be chosen: in the console by its address, and embedded in place. */
export function useSubject(
  given: unknown,
  pageOf: (subject: string) => Destination,
): [subject: string, choose: (subject: string) => void] {
  const { isEmbedded, navigate } = useTenant();
  const attribute = typeof given === 'string' ? given.trim() : '';
  const [chosen, setChosen] = useState({ subject: attribute, over: attribute });
  function choose(subject: string): void {
    if (isEmbedded) setChosen({ subject, over: attribute });
    else navigate(pageOf(subject));
  }
  return [chosen.over === attribute ? chosen.subject : attribute, choose];
}

/** Emits `merlon-ready` when the page's first data is drawn. */
export function useReady(isReady: boolean): void {
  const { emit } = useTenant();
  const [sent] = useState({ isSent: false });
  useEffect(() => {
    if (!isReady || sent.isSent) return;
    Object.assign(sent, { isSent: true });
    emit('ready', {});
  }, [isReady, sent, emit]);
}
