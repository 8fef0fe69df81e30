import type { ReactNode } from 'react';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { TextField } from '../../../shared/ui/Field';
import { Code, Muted, Row } from '../../../shared/ui/layout';
import { editorMessages } from '../messages';
import { LIST_FIELDS, type PastedList } from './read-list';

const REFUSALS_SHOWN = 200;

interface Props {
  text: string;
  list: PastedList;
  problem: string | false;
  onChange: (text: string) => void;
}

/** The list, and what will be made of it. */
export function PastedFields({
  text,
  list: { values, repeats, refused },
  problem,
  onChange,
}: Props): ReactNode {
  const t = useMessages(editorMessages);
  const lines = refused
    .slice(0, REFUSALS_SHOWN)
    .map(({ line, text: word, reason }) =>
      t.refusedLine({ line, text: word.slice(0, 80), reason: t[reason] }),
    );
  return (
    <>
      <TextField
        label={t.list}
        hint={t.listHint}
        rows={7}
        problem={problem}
        value={text}
        onChange={onChange}
      />
      <Row $wrap $gap={6} role="status">
        {LIST_FIELDS.filter((field) => values[field].length > 0).map((field) => (
          <Pill key={field} $tone="good">
            {t[field](values[field].length)}
          </Pill>
        ))}
        {repeats > 0 && <Pill>{t.repeats(repeats)}</Pill>}
        {refused.length > 0 && <Muted>{t.leftOut(refused.length)}</Muted>}
      </Row>
      {refused.length > 0 && <Code>{lines.join('\n')}</Code>}
    </>
  );
}
