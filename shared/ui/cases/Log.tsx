/** Who did or wrote what, and when, with a box to write more. */
import { type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { defineMessages, fill, useMessages } from '../catalogue';
import { Button, TextArea } from '../controls';
import { useUnsavedWarning } from '../hooks';
import { Clipped, Muted, Row, Spacer, Stack } from '../layout';
import { useAction } from '../request';
import { Failure } from '../States';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { Time } from '../Time';
import { line } from '../tokens';
import { useDraftText } from '../use-draft-text';

const messages = defineMessages('case-log', { readers: fill('People at {tenant} can read it too.') });

/** A provider's staff write here from their queue, where most notes are their own. */
export function useReaders(): string {
  return useMessages(messages).readers({ tenant: useTenant().tenant.name });
}

export const Log = styled.ol`
  display: grid;
  grid-template-columns: minmax(0, 1fr);

  > li {
    padding: 8px 0;
    overflow-wrap: anywhere;
  }
  > li + li {
    border-top: ${line};
  }
`;

interface EntryProps {
  who: string;
  time: string;
  /** Drawn after the time. */
  aside?: ReactNode;
  children: ReactNode;
}

export function LogEntry({ who, time, aside, children }: EntryProps): ReactNode {
  return (
    <Stack as="li" $gap={2}>
      <Byline>
        <Muted as={Clipped}>{visible(who)}</Muted>
        <Spacer />
        <Muted>
          <Time value={time} isRelative />
        </Muted>
        {aside}
      </Byline>
      {children}
    </Stack>
  );
}

interface ComposerProps {
  /** What an unsent text is kept under. */
  subject: string;
  label: string;
  submitLabel: string;
  maxLength: number;
  /** What was typed stays if this rejects. */
  onSubmit: (text: string) => Promise<unknown>;
}

export function Composer({ subject, label, submitLabel, maxLength, onSubmit }: ComposerProps): ReactNode {
  const readers = useReaders();
  const [text, setText] = useDraftText('case', subject);
  const { run, isBusy, error } = useAction();
  const isEmpty = text.trim() === '';
  useUnsavedWarning(!isEmpty);
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isEmpty) run(() => onSubmit(text).then(() => setText('')));
  }
  return (
    <Stack as="form" $gap={8} onSubmit={submit}>
      <TextArea
        aria-label={label}
        placeholder={label}
        rows={2}
        maxLength={maxLength}
        readOnly={isBusy}
        value={text}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
      />
      {error && <Failure error={error} />}
      <Row>
        <Muted style={{ flex: 1, fontSize: 12 }}>{readers}</Muted>
        <Button type="submit" disabled={isEmpty} aria-busy={isBusy}>
          {submitLabel}
        </Button>
      </Row>
    </Stack>
  );
}

const Byline = styled(Row)`
  font-size: 12px;
  white-space: nowrap;
`;
