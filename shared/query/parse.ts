import type { FieldCatalogue } from './fields';
import { nearestName } from './nearest';
import { MAX_QUERY_DEPTH, MAX_QUERY_LENGTH, MAX_QUERY_TERMS, type Problem, type Span } from './problems';
import { tokenize, type Token } from './tokens';
import type { Query } from './tree';
import { checkValue, readValue, type Mistake } from './values';

export interface Parsed {
  /** Meaningful only when there are no problems. */
  query: Query;
  problems: Problem[];
}

const ALL: Query = { type: 'all' };

/** Reads a query and reports every mistake in it, with its place. A space means AND, which binds tighter than OR. */
export function parseQuery(text: string, fields: FieldCatalogue): Parsed {
  if (text.length > MAX_QUERY_LENGTH) {
    return {
      query: ALL,
      problems: [{ code: 'TOO_LONG', start: MAX_QUERY_LENGTH, end: text.length, text: '' }],
    };
  }
  return new Parser(text, fields).parse();
}

class Parser {
  private readonly tokens: Token[];
  private readonly problems: Problem[] = [];
  private position = 0;
  private terms = 0;
  private gaveUp = false;

  constructor(
    private readonly text: string,
    private readonly fields: FieldCatalogue,
  ) {
    this.tokens = tokenize(text);
  }

  parse(): Parsed {
    const query = this.alternatives(undefined, 0);
    for (let stray = this.take('close'); stray; stray = this.take('close')) {
      this.report(stray, { code: 'UNOPENED_GROUP', fix: '' });
      this.alternatives(undefined, 0);
    }
    return { query: query ?? ALL, problems: this.problems.sort((a, b) => a.start - b.start) };
  }

  private alternatives(field: string | undefined, depth: number): Query | undefined {
    let left = this.conjunction(field, depth);
    const children = left ? [left] : [];
    for (let operator = this.take('or'); operator; operator = this.take('or')) {
      const right = this.conjunction(field, depth);
      if (!left || !right) this.report(operator, { code: 'DANGLING_OPERATOR', fix: '' });
      if (right) children.push(right);
      left ??= right;
    }
    return children.length > 1 ? { type: 'or', children } : children[0];
  }

  private conjunction(field: string | undefined, depth: number): Query | undefined {
    const children: Query[] = [];
    for (;;) {
      const operator = this.take('and');
      const child = this.condition(field, depth);
      if (operator && (!child || children.length === 0)) {
        this.report(operator, { code: 'DANGLING_OPERATOR', fix: '' });
      }
      if (child) children.push(child);
      else if (!operator) return children.length > 1 ? { type: 'and', children } : children[0];
    }
  }

  private condition(field: string | undefined, depth: number): Query | undefined {
    const token = this.tokens[this.position];
    if (!token || token.kind === 'close' || token.kind === 'and' || token.kind === 'or') return undefined;
    this.position++;
    if (depth > MAX_QUERY_DEPTH) return this.giveUp(token, 'TOO_DEEP');
    if (token.kind === 'open') return this.group(token, field, depth);
    if (token.kind === 'field') return this.fieldCondition(token, depth);
    if (token.kind !== 'not') return this.checkWord(token, field) ?? this.term(token, field);
    const child = this.condition(field, depth + 1);
    return child ? { type: 'not', child } : this.report(token, { code: 'DANGLING_OPERATOR', fix: '' });
  }

  private group(open: Token, field: string | undefined, depth: number): Query {
    const inside = this.alternatives(field, depth + 1);
    const close = this.take('close');
    if (!close) return this.report(open, { code: 'UNCLOSED_GROUP' });
    return inside ?? this.report({ start: open.start, end: close.end }, { code: 'EMPTY_GROUP', fix: '' });
  }

  private fieldCondition(token: Token, depth: number): Query {
    const field = token.text.slice(0, -1);
    const isMatchAll = field === '*';
    if (!isMatchAll && !this.fields.has(field)) {
      const name = { start: token.start, end: token.end - 1 };
      this.report(name, { code: 'UNDEFINED_FIELD', fix: nearestName(field, this.fields.keys()) });
    }
    const value = this.tokens[this.position];
    if (value?.start !== token.end || value.kind === 'close') {
      return this.report(token, { code: 'FIELD_WITHOUT_VALUE' }, field);
    }
    this.position++;
    const scope = isMatchAll ? undefined : field;
    return value.kind === 'open' ? this.group(value, scope, depth) : this.term(value, scope);
  }

  /** Finds the two habits that people bring from other query languages. */
  private checkWord(token: Token, field: string | undefined): Query | undefined {
    if (token.kind !== 'word') return undefined;
    if (/^(and|or|not)$/i.test(token.text)) {
      return this.report(token, { code: 'LOWER_CASE_OPERATOR', fix: token.text.toUpperCase() });
    }
    const [mistake, name = '', sign] = /^(\w+)\s*(!?)=+\s*/.exec(this.text.slice(token.start)) ?? [];
    if (field || !mistake || !this.fields.has(name)) return undefined;
    const end = token.start + mistake.length;
    while ((this.tokens[this.position]?.start ?? end) < end) this.position++;
    const fix = `${sign ? '-' : ''}${name}:`;
    return this.report({ start: token.start, end }, { code: 'EQUALS_AFTER_FIELD', fix }, name);
  }

  private term(token: Token, field: string | undefined): Query {
    if (++this.terms > MAX_QUERY_TERMS) return this.giveUp(token, 'TOO_MANY_TERMS');
    const value = readValue(token);
    if ('code' in value) return this.report(token, value, field);
    const kind = field ? this.fields.get(field) : 'text';
    const mistake = kind && checkValue(value, kind);
    if (mistake) return this.report(token, mistake, field);
    return !field && value.type === 'present' ? ALL : { type: 'term', field, value };
  }

  private take(kind: Token['kind']): Token | undefined {
    return this.tokens[this.position]?.kind === kind ? this.tokens[this.position++] : undefined;
  }

  private report({ start, end }: Span, mistake: Mistake, field?: string): Query {
    if (!this.gaveUp)
      this.problems.push({ ...mistake, start, end, field, text: this.text.slice(start, end) });
    return ALL;
  }

  private giveUp(token: Token, code: Problem['code']): Query {
    this.report(token, { code });
    this.gaveUp = true;
    this.position = this.tokens.length;
    return ALL;
  }
}
