/** The parts of a side panel. */
import { X } from 'lucide-react';
import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from './catalogue';
import { IconButton } from './controls';
import { Heading, Muted, Row, Stack } from './layout';
import { kitMessages } from './messages';
import { color } from './tokens';

export function PanelHeader({
  badge,
  title,
  onClose,
}: {
  badge?: ReactNode;
  title: string;
  onClose?: () => void;
}): ReactNode {
  const t = useMessages(kitMessages);
  return (
    <Header>
      {badge}
      <PanelTitle>{title}</PanelTitle>
      {onClose && (
        <IconButton aria-label={t.closePanel} onClick={onClose}>
          <X />
        </IconButton>
      )}
    </Header>
  );
}

interface TabsProps<Id extends string> {
  label: string;
  /** `whyNot` disables a tab, and says why. */
  tabs: { id: Id; label: ReactNode; whyNot?: string }[];
  current: Id;
  onChange: (id: Id) => void;
  /** Without it, the tabs switch the page around them. */
  children?: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  current,
  onChange,
  children,
}: TabsProps<Id>): ReactNode {
  const prefix = useId();
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    const usable = tabs.filter(({ whyNot }) => !whyNot);
    const index = (usable.findIndex(({ id }) => id === current) + step + usable.length) % usable.length;
    const button = event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')[index];
    button?.focus();
    button?.click();
  }
  return (
    <>
      <TabList role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ id, label: words, whyNot }) => (
          <Tab
            disabled={Boolean(whyNot)}
            title={whyNot}
            key={id}
            id={prefix + id}
            role="tab"
            aria-selected={id === current}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChange(id)}
          >
            {words}
          </Tab>
        ))}
      </TabList>
      {children !== undefined && (
        <Stack $gap={16} role="tabpanel" aria-labelledby={prefix + current}>
          {children}
        </Stack>
      )}
    </>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Stack as="section" $gap={4} aria-label={title}>
      <Row $wrap>
        <Heading style={{ flex: '1 1 6em' }}>{title}</Heading>
        {aside}
      </Row>
      {children}
    </Stack>
  );
}

export type Fact = [label: string, value: ReactNode];

function isKnown([, value]: Fact): boolean {
  return value !== undefined && value !== null && value !== false && value !== '';
}

/** Labelled values. Those that are absent are left out. */
export function Facts({
  facts,
  whenEmpty,
  isRoomy,
}: {
  facts: Fact[];
  whenEmpty?: string;
  isRoomy?: boolean;
}): ReactNode {
  if (!facts.some(isKnown)) return whenEmpty && <Muted>{whenEmpty}</Muted>;
  return (
    <FactList $isRoomy={isRoomy}>
      {facts.filter(isKnown).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </FactList>
  );
}

/** A titled list of facts, which is not drawn at all when none is known. */
export function FactSection({ title, facts }: { title: string; facts: Fact[] }): ReactNode {
  if (!facts.some(isKnown)) return null;
  return (
    <Section title={title}>
      <Facts facts={facts} />
    </Section>
  );
}

// It stays in view over the panel's own padding, so that a scrolled panel still says what it shows.
const Header = styled.div`
  position: sticky;
  top: -16px;
  z-index: 1;

  margin: -16px -16px -8px;
  padding: 16px 16px 8px;
  background: ${color.surface};
  display: flex;
  gap: 8px;

  > button {
    margin: -4px -8px 0 0;
  }
`;

const PanelTitle = styled.h2`
  flex: 1;
  min-width: 0;
  font-size: 15px;
  font-weight: 600;
  line-height: 24px;
  overflow-wrap: anywhere;
`;

export const TabList = styled.div`
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 0 16px;
  box-shadow: inset 0 -1px ${color.border};
`;

export const Tab = styled.button`
  display: flex;
  align-items: center;
  gap: 4px;
  height: 36px;
  border-bottom: 2px solid transparent;
  outline-offset: -2px;
  color: ${color.muted};
  white-space: nowrap;

  &:disabled {
    opacity: 0.55;
    cursor: not-allowed;
  }
  &[aria-selected='true'],
  &[aria-current] {
    border-color: ${color.accent};
    color: ${color.text};
    font-weight: 600;
  }
`;

const FactList = styled.dl<{ $isRoomy?: boolean }>`
  display: grid;
  gap: ${({ $isRoomy }) => ($isRoomy ? 8 : 0)}px;
  > div {
    display: grid;
    grid-template-columns: 100px minmax(0, 1fr);
    align-items: baseline;
    gap: 8px;
    line-height: 20px;
    min-height: 24px;
  }
  > div:lang(ja) {
    grid-template-columns: 120px minmax(0, 1fr);
  }
  dt {
    padding-block: 2px;
    color: ${color.muted};
  }
  dd:not(:has(button, select)) {
    padding-block: 2px;
  }
  dd {
    overflow-wrap: anywhere;
  }
`;
