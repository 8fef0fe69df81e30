import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { TABLE_NAMES, TABLES } from '../../../shared/live-query/tables';

export const SCHEMA = Object.fromEntries(
  TABLE_NAMES.map((table) => [table, TABLES[table].columns.map(({ name }) => name)]),
);

/** The SQL package offers columns only after a table's name and a dot. This offers those of every table that the query names. */
export function completeColumns(context: CompletionContext): CompletionResult | null {
  const word = context.matchBefore(/[\w.]*/);
  const isInText = /String|Comment/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  const wantsTable = context.matchBefore(/\b(from|join)\s+\w*/i);
  if (!word || word.text.includes('.') || isInText || wantsTable || (!word.text && !context.explicit))
    return null;
  const words = new Set(context.state.doc.toString().toLowerCase().split(/\W+/));
  const options = TABLE_NAMES.filter((table) => words.has(table)).flatMap((table) =>
    TABLES[table].columns.map(({ name }): Completion => ({
      label: name,
      detail: table,
      type: 'property',
      boost: 1,
    })),
  );
  return { from: word.from, options, validFor: /^\w*$/ };
}
