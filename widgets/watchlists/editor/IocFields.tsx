import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { MATCH_TYPES, type Ioc } from '../../../shared/api/watchlists';
import { PROCESS_FIELDS } from '../../../shared/query/telemetry-fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { IconButton, LinkButton } from '../../../shared/ui/controls';
import { SelectField, TextField } from '../../../shared/ui/Field';
import { Row, Stack } from '../../../shared/ui/layout';
import { Notice } from '../../../shared/ui/States';
import { font, line, radius } from '../../../shared/ui/tokens';
import { editorMessages, reportMessages } from '../messages';

/** As in the vendor's console. */
const MAX_EDITABLE = 1000;
const SHOWN_AT_ONCE = 20;
const FIELDS = [...PROCESS_FIELDS.keys()].sort();

/** `text` is there once it has been edited. Until then the indicator goes back as it came. */
export interface Draft {
  ioc: Ioc;
  text?: string;
}

export function newIocId(): string {
  return [...crypto.getRandomValues(new Uint32Array(3))]
    .map((part) => part.toString(16).padStart(8, '0'))
    .join('');
}

export function newDraft(query = ''): Draft {
  return { ioc: { id: newIocId(), match_type: 'query', values: [] }, text: query };
}

export function iocOf({ ioc, text }: Draft): Ioc {
  if (text === undefined) return ioc;
  if (ioc.match_type === 'query') return { ...ioc, field: null, values: [text.trim()] };
  const lines = text.split('\n').map((value) => value.trim());
  return { ...ioc, field: ioc.field ?? 'process_name', values: [...new Set(lines.filter(Boolean))] };
}

interface Props {
  drafts: Draft[];
  problems: (string | undefined)[];
  onChange: (drafts: Draft[]) => void;
}

export function IocFields({ drafts, problems, onChange }: Props): ReactNode {
  const t = useMessages(editorMessages);
  const words = useMessages(reportMessages);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const left = Math.min(drafts.length, MAX_EDITABLE) - shown;
  return (
    <>
      {drafts.length > MAX_EDITABLE && (
        <Notice>{t.tooMany({ most: MAX_EDITABLE, total: drafts.length })}</Notice>
      )}
      {drafts.map((draft, index) => {
        // One that was added always shows.
        if (index >= shown && draft.text === undefined) return null;
        const { ioc, text = ioc.values.join('\n') } = draft;
        const number = index + 1;
        const change = (members: Partial<Ioc>, typed = text): void =>
          onChange(drafts.with(index, { ioc: { ...ioc, ...members }, text: typed }));
        const field = ioc.field ?? 'process_name';
        return (
          <Box key={ioc.id} $gap={8} role="group" aria-label={words.iocNumber({ number })}>
            <Head>
              <SelectField
                label={t.matchType}
                options={MATCH_TYPES}
                labelOf={(type) => words[type]}
                value={ioc.match_type}
                onChange={(match_type) => change({ match_type })}
              />
              {ioc.match_type === 'query' ? (
                <span />
              ) : (
                <SelectField
                  label={t.field}
                  options={FIELDS.includes(field) ? FIELDS : [field, ...FIELDS]}
                  labelOf={String}
                  value={field}
                  onChange={(name) => change({ field: name })}
                />
              )}
              {drafts.length > 1 && (
                <IconButton
                  aria-label={t.removeIoc({ number })}
                  onClick={() => onChange(drafts.toSpliced(index, 1))}
                >
                  <X />
                </IconButton>
              )}
            </Head>
            <TextField
              label={{ query: t.search, equality: t.values, regex: t.patterns }[ioc.match_type]}
              name={`iocs_v2.${index}`}
              rows={3}
              problem={problems[index]}
              value={text}
              onChange={(typed) => change({}, typed)}
            />
          </Box>
        );
      })}
      <Row $gap={16}>
        <LinkButton onClick={() => onChange([...drafts, newDraft()])}>{t.addIoc}</LinkButton>
        {left > 0 && (
          <LinkButton onClick={() => setShown(Math.min(shown + 5 * SHOWN_AT_ONCE, MAX_EDITABLE))}>
            {words.showMore({ count: Math.min(left, 5 * SHOWN_AT_ONCE) })}
          </LinkButton>
        )}
      </Row>
    </>
  );
}

const Box = styled(Stack)`
  padding: 8px 12px 12px;
  border: ${line};
  border-radius: ${radius.card};

  textarea {
    font: 12px/20px ${font.mono};
  }
`;

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 8px;

  > :first-child {
    width: 120px;
  }
  > :nth-child(2) {
    flex: 1 1 180px;
  }
  > span:nth-child(2) {
    flex-basis: 0;
  }
`;
