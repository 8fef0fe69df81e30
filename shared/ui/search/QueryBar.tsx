import {
  useCallback,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react';
import { css, styled } from 'styled-components';
import type { Validation } from '../../api/search';
import { asMerlonError, type MerlonError } from '../../client/errors';
import type { FieldCatalogue } from '../../query/fields';
import { parseQuery } from '../../query/parse';
import type { Problem } from '../../query/problems';
import { useMessages } from '../catalogue';
import { Button, Input } from '../controls';
import { useLifetime, useSettled } from '../hooks';
import { Clipped, Row, Stack } from '../layout';
import { onDemand } from '../lazy';
import { Option } from '../Menu';
import { Boundary } from '../States';
import { useTenant } from '../tenant';
import { visible } from '../text';
import { color, font, line, overlayShadow, radius } from '../tokens';
import type { SearchSource, SearchWords } from './config';
import { searchMessages } from './messages';
import { Highlighted, QueryProblems } from './QueryMarks';
import { complete, useSuggestions } from './suggestions';

const QueryVerdict = onDemand(async () => (await import('./QueryVerdict')).QueryVerdict);

const MARKING_DELAY = 500;

type Verdict = Validation | MerlonError;

function isRefusal(verdict: Verdict | undefined): boolean {
  return (verdict as Validation | undefined)?.valid === false;
}

/** Where no answer came, neither would the code that words it. */
function needsWords(verdict: Verdict): boolean {
  return isRefusal(verdict) || Boolean((verdict as MerlonError).status);
}

interface Props {
  query: string;
  words: Pick<SearchWords, 'queryLabel' | 'queryExample'> & { title?: string };
  fields: FieldCatalogue;
  source: Pick<SearchSource<unknown>, 'validate' | 'suggest'>;
  input: RefObject<HTMLInputElement | null>;
  /** Without it, the bar is a form's field, and has no button. */
  onSearch?: (query: string) => void;
  onEdit?: (query: string) => void;
  /** Drawn between the box and its button. */
  children?: ReactNode;
}

/** The vendor knows fields that our catalogue may not, so on a linked tenant its own check decides those. */
function problemsOf(text: string, fields: FieldCatalogue, isLinked: boolean): Problem[] {
  return parseQuery(text, fields).problems.filter(({ code }) => !(isLinked && code === 'UNDEFINED_FIELD'));
}

export function QueryBar({
  query,
  words,
  fields,
  source,
  input,
  onSearch,
  onEdit,
  children,
}: Props): ReactNode {
  const t = useMessages(searchMessages);
  const isLinked = useTenant().tenant.kind === 'linked';
  const id = useId();
  const lifetime = useLifetime();
  const mirror = useRef<HTMLDivElement>(null);
  const submissions = useRef(0);
  const [draft, setDraft] = useState({ text: query, of: query });
  const [caret, setCaret] = useState<number>();
  const [active, setActive] = useState(-1);
  const [tried, setTried] = useState<{ text: string; verdict?: Verdict }>();
  if (draft.of !== query) setDraft({ text: query, of: query });
  const { text } = draft;

  const problems = useMemo(() => problemsOf(text, fields, isLinked), [text, fields, isLinked]);
  const suggestions = useSuggestions(text, caret, fields, source.suggest);
  const hasRested = useSettled(text, MARKING_DELAY) === text && suggestions.length === 0;
  const marked = hasRested || tried?.text === text ? problems : [];
  const verdict = tried?.text === text ? tried.verdict : undefined;

  function edit(next: string, nextCaret: number | undefined): void {
    setDraft({ text: next, of: query });
    setCaret(nextCaret);
    setActive(-1);
    onEdit?.(next);
  }

  function accept(term: string): void {
    const completed = complete(text, caret ?? text.length, term);
    // Written straight to the box, so that the caret can be placed before the next key arrives.
    if (input.current) input.current.setRangeText(completed.text, 0, text.length);
    input.current?.setSelectionRange(completed.caret, completed.caret);
    edit(completed.text, term.endsWith(':') ? completed.caret : undefined);
  }

  async function submit(next: string): Promise<void> {
    const submission = ++submissions.current;
    edit(next, undefined);
    setTried({ text: next });
    if (problemsOf(next, fields, isLinked).length > 0) return;
    // If the check itself fails, the search goes ahead, and a notice says that it was not checked.
    const verdict = next.trim() ? await source.validate?.(next, lifetime()).catch(asMerlonError) : undefined;
    if (submission !== submissions.current) return;
    setTried({ text: next, verdict });
    if (!isRefusal(verdict)) onSearch?.(next);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: suggestions.length - 1 + Number(active < 0) }[event.key];
    const chosen = event.key === 'Enter' || event.key === 'Tab' ? suggestions[active] : undefined;
    // Enter also ends a word in an input method, which is no request to search.
    if (event.key === 'Enter' && !chosen) void submit(text);
    else if (event.key === 'ArrowDown' && suggestions.length === 0)
      setCaret(input.current?.selectionStart ?? 0);
    else if (suggestions.length === 0) return;
    else if (step !== undefined) setActive((active + step) % suggestions.length);
    else if (chosen) accept(chosen);
    else if (event.key === 'Escape') edit(text, undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const followScroll = useCallback(() => {
    if (mirror.current && input.current) mirror.current.scrollLeft = input.current.scrollLeft;
  }, [input]);
  // Reading the position forces a layout, so it is done only when there is text to follow.
  useLayoutEffect(() => {
    if (text) followScroll();
  }, [text, followScroll]);

  return (
    <Stack $gap={8}>
      {/* Not a form: the children open dialogs that are forms, and a form inside another submits the page. */}
      <Row role={onSearch && 'search'} aria-label={words.title} $wrap>
        <Box>
          <QueryInput
            ref={input}
            role="combobox"
            aria-label={words.queryLabel}
            aria-autocomplete="list"
            aria-expanded={suggestions.length > 0}
            aria-controls={id}
            aria-activedescendant={suggestions[active] && `${id}-${active}`}
            aria-invalid={marked.length > 0 || isRefusal(verdict)}
            placeholder={words.queryExample}
            autoComplete="off"
            autoCapitalize="off"
            enterKeyHint="search"
            spellCheck="false"
            value={text}
            onChange={({ currentTarget }) =>
              edit(currentTarget.value, currentTarget.value ? (currentTarget.selectionStart ?? 0) : undefined)
            }
            onKeyDown={onKeyDown}
            onScroll={followScroll}
            onBlur={() => setCaret(undefined)}
          />
          <Mirror ref={mirror} aria-hidden>
            <Highlighted text={text} problems={marked} />
          </Mirror>
          <Suggestions
            id={id}
            role="listbox"
            aria-label={t.suggestions}
            hidden={suggestions.length === 0}
            onMouseDown={(event) => event.preventDefault()}
          >
            {suggestions.map((term, index) => (
              <Option
                as="li"
                key={term}
                id={`${id}-${index}`}
                role="option"
                aria-selected={index === active}
                onClick={() => accept(term)}
              >
                <Clipped>{visible(term)}</Clipped>
              </Option>
            ))}
          </Suggestions>
        </Box>
        {children}
        {onSearch && (
          <Button $look="primary" onClick={() => void submit(text)}>
            {t.search}
          </Button>
        )}
      </Row>
      <QueryProblems text={text} problems={marked} onFix={(fixed) => void submit(fixed)} />
      <Boundary>
        {verdict && needsWords(verdict) && <QueryVerdict verdict={verdict} isSearched={Boolean(onSearch)} />}
      </Boundary>
    </Stack>
  );
}

const Box = styled.div`
  position: relative;
  flex: 1 1 232px;
  min-width: 0;
`;

const lettering = css`
  font: 12px/20px ${font.mono};
  font-variant-ligatures: none;
`;

// The box's own letters are transparent. A coloured copy lies exactly over them.
const QueryInput = styled(Input)`
  display: block;
  padding-inline: 11px;
  color: transparent;
  caret-color: ${color.text};
  ${lettering}
`;

const Mirror = styled.div`
  position: absolute;
  inset: 6px 12px 2px;
  overflow: hidden;
  white-space: pre;
  pointer-events: none;
  ${lettering}

  @media (forced-colors: active) {
    display: none;
  }
`;

const Suggestions = styled.ul`
  position: absolute;
  inset: 36px 0 auto;
  z-index: 5;
  max-width: 560px;
  padding: 4px;
  border: ${line};
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${overlayShadow};
  ${lettering}
`;
