import type { ReactNode } from 'react';
import { Tab, TabList } from './Panel';

interface Props<Id extends string> {
  label: string;
  /** `whyNot` disables a tab, and says why. */
  tabs: { id: Id; label: ReactNode; whyNot?: string }[];
  current: Id;
  onChange: (id: Id) => void;
}

/** They look like `Tabs`, but each leads to a page of its own, so the arrow keys do not open them in passing. */
export function PageTabs<Id extends string>({ label, tabs, current, onChange }: Props<Id>): ReactNode {
  return (
    <TabList as="nav" aria-label={label}>
      {tabs.map(({ id, label: words, whyNot }) => (
        <Tab
          key={id}
          type="button"
          disabled={Boolean(whyNot)}
          title={whyNot}
          aria-current={id === current ? 'page' : undefined}
          onClick={() => onChange(id)}
        >
          {words}
        </Tab>
      ))}
    </TabList>
  );
}
