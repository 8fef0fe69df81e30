/** Showing and writing the team's notes. */
import { type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAX_NOTE_LENGTH } from '../../api/alert-notes';
import { useMessages } from '../catalogue';
import { ChangeDialog } from '../changes';
import { Button, TextArea } from '../controls';
import { Muted, Prose, Row, Spacer, Stack, Strong } from '../layout';
import { NoteText, useFormatting } from '../NoteText';
import { readAgain, useAction } from '../request';
import { Failure } from '../States';
import { visible } from '../text';
import { Time } from '../Time';
import { line, radius } from '../tokens';
import { useDraftText } from '../use-draft-text';
import { mdrMessages } from './messages';

interface CardProps {
  author: string;
  time: string;
  text: string;
  format?: string | null;
  marks?: ReactNode;
  /** Its buttons. */
  children?: ReactNode;
}

export function NoteCard({ author, time, text, format, marks, children }: CardProps): ReactNode {
  return (
    <Card as="article" $gap={4}>
      <Row $wrap $gap={6}>
        <Strong>{visible(author)}</Strong>
        <Muted>
          <Time value={time} isRelative />
        </Muted>
        {marks}
      </Row>
      <NoteText {...{ text, format }} />
      <Row $wrap $gap={12}>
        {children}
      </Row>
    </Card>
  );
}

type Send = (note: string, format?: string) => Promise<unknown>;

interface FormProps {
  /** What an unsent note is kept under in the tab, so that moving on loses nothing. */
  subject: string;
  label: string;
  /** There is no default among them, so a note goes only where its button says. */
  ways: { label: string; send: Send }[];
  mayFormat?: boolean;
  whyNot: string | undefined;
}

export function NoteForm({ subject, label, ways, mayFormat, whyNot }: FormProps): ReactNode {
  const [text, edit] = useDraftText('mdr', subject);
  const { run, isBusy, error } = useAction();
  const { format, choice } = useFormatting(mayFormat ? text : '');

  async function submit(send: Send): Promise<void> {
    await send(text, format);
    edit('');
    readAgain();
  }
  return (
    <Stack $gap={8}>
      <TextArea
        aria-label={label}
        placeholder={whyNot ?? label}
        rows={3}
        maxLength={MAX_NOTE_LENGTH}
        disabled={Boolean(whyNot)}
        readOnly={isBusy}
        value={text}
        onChange={({ currentTarget }) => edit(currentTarget.value)}
      />
      {choice}
      {error && <Failure error={error} />}
      <Row $wrap>
        <Spacer />
        {ways.map(({ label: words, send }) => (
          <Button key={words} disabled={isBusy || !text.trim()} onClick={() => run(() => submit(send))}>
            {words}
          </Button>
        ))}
      </Row>
    </Stack>
  );
}

export function DeleteNoteDialog({
  text,
  remove,
}: {
  text: string;
  remove: () => Promise<unknown>;
}): ReactNode {
  const t = useMessages(mdrMessages);
  return (
    <ChangeDialog
      title={t.deleteNote}
      submitLabel={t.delete}
      submitLook="danger"
      onSubmit={() => remove().then(readAgain)}
    >
      <Prose>{visible(text)}</Prose>
    </ChangeDialog>
  );
}

const Card = styled(Stack)`
  padding: 8px 12px 4px;
  border: ${line};
  border-radius: ${radius.control};
  overflow-wrap: anywhere;
`;
