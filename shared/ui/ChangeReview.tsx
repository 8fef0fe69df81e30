/** What a save will change, and for how many devices. It is shown before the save, in the dialog that confirms it. */
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { defineMessages, fill, plural, useMessages } from './catalogue';
import { Pill } from './controls';
import { Heading, Muted, Stack, Strong } from './layout';
import { scrollCue } from './scroll-cue';
import { Loading, Notice } from './States';
import { useTenant } from './tenant';
import { visible } from './text';
import { color, line } from './tokens';

const messages = defineMessages('change-review', {
  changes: 'What will change',
  added: 'Add',
  removed: 'Remove',
  changed: 'Change',
  becomes: 'becomes',
  nothing: 'Nothing will change.',
  counting: 'Counting devices…',
  reach: plural('This affects {count} device in {tenant}.', 'This affects {count} devices in {tenant}.'),
  noReach: fill('This affects no device in {tenant} now.'),
  unknownReach: fill('The number of devices that this affects in {tenant} is not known.'),
});

/** With only `after` it is an addition, and with only `before` a removal. Either may be empty text. */
export interface Change {
  /** Changes that follow one another with the same section share a heading. */
  section?: string;
  label: string;
  before?: string;
  after?: string;
}

export function ChangeList({ changes, label }: { changes: Change[]; label?: string }): ReactNode {
  const t = useMessages(messages);
  if (changes.length === 0) return <Muted>{t.nothing}</Muted>;
  return (
    <List aria-label={label ?? t.changes} tabIndex={0}>
      {changes.map(({ section, label: subject, before, after }, index) => {
        const kind = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed';
        return (
          <li key={index}>
            {section && section !== changes[index - 1]?.section && <Heading>{visible(section)}</Heading>}
            <Line>
              <Pill $tone={TONES[kind]}>{t[kind]}</Pill>
              <div>
                <Strong>{visible(subject)}</Strong>{' '}
                <Values>
                  {before && <Muted>{visible(before)}</Muted>}
                  {kind === 'changed' && <ArrowRight role="img" aria-label={t.becomes} />}
                  {after && <span>{visible(after)}</span>}
                </Values>
              </div>
            </Line>
          </li>
        );
      })}
    </List>
  );
}

interface Props {
  changes: Change[];
  /** Undefined where it could not be counted, which is never shown as none. */
  devices: number | 'counting' | undefined;
  /** More about the effect, drawn after the count. */
  children?: ReactNode;
}

export function ChangeReview({ changes, devices, children }: Props): ReactNode {
  const t = useMessages(messages);
  const names = { tenant: useTenant().tenant.name };
  return (
    <Stack>
      <ChangeList changes={changes} />
      {devices === 'counting' ? (
        <Loading label={t.counting} />
      ) : (
        <Notice tone={devices === 0 ? 'plain' : 'warning'}>
          <Strong>
            {devices === undefined
              ? t.unknownReach(names)
              : devices === 0
                ? t.noReach(names)
                : t.reach(devices, names)}
          </Strong>{' '}
          {children}
        </Notice>
      )}
    </Stack>
  );
}

const TONES = { added: 'good', removed: 'critical', changed: 'accent' } as const;

const List = styled.ul`
  max-height: 320px;
  margin: 0;
  padding: 0;
  list-style: none;
  overflow: hidden auto;
  ${scrollCue}

  li:not(:first-child) h3 {
    margin-top: 8px;
  }
`;

const Line = styled.div`
  display: grid;
  grid-template-columns: 68px minmax(0, 1fr);
  align-items: baseline;
  justify-items: start;
  gap: 8px;
  padding: 6px 0;
  border-bottom: ${line};
  overflow-wrap: anywhere;
`;

const Values = styled.div`
  svg {
    display: inline;
    margin: 0 6px;
    color: ${color.muted};
    vertical-align: -3px;
  }
`;
