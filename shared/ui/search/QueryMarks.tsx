/** Shows a query's parts and its mistakes. */
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { applyFixes, PROBLEM_TEXTS, type Problem } from '../../query/problems';
import { tokenize } from '../../query/tokens';
import { defineMessages, fill, useMessages } from '../catalogue';
import { Button } from '../controls';
import { Row, Spacer } from '../layout';
import { Notice } from '../States';
import { color } from '../tokens';
import { searchMessages } from './messages';

const MAX_LISTED = 4;
const MAX_COLOURED_LENGTH = 4000;
const TOKEN_COLORS: Record<string, string> = {
  field: color.accent,
  and: color.muted,
  or: color.muted,
  not: color.critical,
};

const problemMessages = defineMessages(
  'query-problems',
  Object.fromEntries(
    Object.entries(PROBLEM_TEXTS).map(([code, text]) => [
      code,
      fill<'{text}{field}'>(text as '{text}{field}'),
    ]),
  ),
);

export function Highlighted({ text, problems }: { text: string; problems: Problem[] }): ReactNode {
  const tokens = text.length > MAX_COLOURED_LENGTH ? [] : tokenize(text);
  const spans = [...tokens, ...problems];
  const cuts = [...new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.slice(0, -1).map((start, index) => {
    const covers = (span: { start: number; end: number }): boolean => span.start <= start && start < span.end;
    const Part = problems.some(covers) ? Mistake : 'span';
    return (
      <Part key={start} style={{ color: TOKEN_COLORS[tokens.find(covers)?.kind ?? ''] }}>
        {text.slice(start, cuts[index + 1])}
      </Part>
    );
  });
}

interface Props {
  text: string;
  problems: Problem[];
  onFix: (fixed: string) => void;
}

export function QueryProblems({ text, problems, onFix }: Props): ReactNode {
  const t = useMessages(searchMessages);
  const explain = useMessages(problemMessages);
  if (problems.length === 0) return null;
  const fixable = problems.filter(({ fix }) => fix !== undefined).length;
  return (
    <Notice tone="critical">
      <Row $wrap>
        <ul>
          {problems.slice(0, MAX_LISTED).map(({ code, start, text: wrong, field = '', fix }) => (
            <li key={`${code}${start}`}>
              {explain[code]?.({ text: wrong.slice(0, 80), field })}
              {code === 'UNDEFINED_FIELD' && fix && ` ${t.didYouMean({ name: fix })}`}
            </li>
          ))}
        </ul>
        <Spacer />
        {fixable > 0 && <Button onClick={() => onFix(applyFixes(text, problems))}>{t.fix(fixable)}</Button>}
      </Row>
    </Notice>
  );
}

const Mistake = styled.mark`
  background: ${color.criticalSoft};
  color: inherit;
  text-decoration: underline wavy ${color.critical};
  text-underline-offset: 3px;
`;
