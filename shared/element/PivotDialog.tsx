import { Lock } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Destination } from '../search/address';
import { defineMessages, useMessages } from '../ui/catalogue';
import { Dialog } from '../ui/Dialog';
import { Empty } from '../ui/States';
import { line, radius } from '../ui/tokens';
import { PAGES } from './pages.generated';
import { useComposition } from './use-composition';

const messages = defineMessages('pivot', {
  title: 'Related',
  unavailable: 'This page does not offer that view',
  unavailableHint: 'Whoever runs this page can add it to the widgets that you may use.',
});

/** These describe the element that the host page placed, and it would take the inner one's for its own. */
const OWN_EVENTS = ['ready', 'state', 'select'];

export interface Pivot extends Destination {
  org: string;
}

interface Props {
  pivot: Pivot;
  /** The widgets that the token lists. */
  listed: string[] | undefined;
  isReadOnly: boolean;
  onClose: () => void;
}

/** Shows a link's page over the widget, as the element that the console would mount for it. */
export function PivotDialog({ pivot, listed, isReadOnly, onClose }: Props): ReactNode {
  const t = useMessages(messages);
  const { hostActions } = useComposition();
  const holder = useRef<HTMLDivElement>(null);
  const inner = useRef<HTMLElement>(undefined);
  const page = PAGES[pivot.page];
  const offered = page && (listed?.includes(page.widget) ?? true) ? page : undefined;

  useLayoutEffect(() => {
    if (!offered) return;
    const element = (inner.current = document.createElement(`merlon-${offered.widget}`));
    const given = Object.entries(offered.params).map(([name, param]) => [name, pivot.params?.[param]]);
    const { org, state } = pivot;
    Object.assign(element, offered.props, Object.fromEntries(given), { org, state, pivots: 'in-place' });
    for (const name of OWN_EVENTS)
      element.addEventListener(`merlon-${name}`, (event) => event.stopPropagation());
    // An Escape that closed the inner widget's panel must not close this dialog too.
    element.addEventListener('keydown', (event) => event.defaultPrevented && event.stopPropagation());
    holder.current?.append(element);
    return () => element.remove();
  }, [offered, pivot]);

  useLayoutEffect(() => {
    if (inner.current) Object.assign(inner.current, { hostActions, readOnly: isReadOnly });
  }, [pivot, hostActions, isReadOnly]);

  return (
    <Dialog title={t.title} width={offered && 1280} onClose={onClose}>
      {offered ? (
        <Holder ref={holder} />
      ) : (
        <Empty icon={Lock} title={t.unavailable} hint={t.unavailableHint} />
      )}
    </Dialog>
  );
}

const Holder = styled.div`
  overflow: hidden;
  border: ${line};
  border-radius: ${radius.card};

  > * {
    height: calc(88vh - 108px);
  }
`;
