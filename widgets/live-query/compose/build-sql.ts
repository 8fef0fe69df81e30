/** The builder's choices as SQL. Whatever is typed as a value stays a value. */
import { TABLES, type TableName } from '../../../shared/live-query/tables';

const TEXT_OPERATORS = ['is', 'isNot', 'contains', 'startsWith', 'endsWith'] as const;
const NUMBER_OPERATORS = ['is', 'isNot', 'above', 'below'] as const;
export type Operator = (typeof TEXT_OPERATORS)[number] | (typeof NUMBER_OPERATORS)[number];

export interface Condition {
  column: string;
  operator: Operator;
  value: string;
}

export interface Plan {
  table: TableName;
  columns: string[];
  conditions: Condition[];
}

const SIGNS = { is: '=', isNot: '<>', above: '>', below: '<' };

function isNumeric(table: TableName, column: string): boolean {
  return TABLES[table].columns.some(({ name, isNumber }) => name === column && isNumber);
}

export function operatorsFor(table: TableName, column: string): readonly Operator[] {
  return isNumeric(table, column) ? NUMBER_OPERATORS : TEXT_OPERATORS;
}

export function lacksNumber(table: TableName, { column, value }: Condition): boolean {
  return isNumeric(table, column) && !/^-?\d+$/.test(value.trim());
}

const quoted = (text: string): string => `'${text.replaceAll("'", "''")}'`;

function conditionSql(table: TableName, condition: Condition): string {
  const { column, operator, value } = condition;
  if (operator !== 'contains' && operator !== 'startsWith' && operator !== 'endsWith') {
    const isNumber = isNumeric(table, column) && !lacksNumber(table, condition);
    return `${column} ${SIGNS[operator]} ${isNumber ? value.trim() : quoted(value)}`;
  }
  // Paths are full of backslashes, so a caret is the escape.
  const hasWildcards = /[%_]/.test(value);
  const text = hasWildcards ? value.replace(/[%_^]/g, '^$&') : value;
  const pattern = `${operator === 'startsWith' ? '' : '%'}${text}${operator === 'endsWith' ? '' : '%'}`;
  return `${column} LIKE ${quoted(pattern)}${hasWildcards ? " ESCAPE '^'" : ''}`;
}

export function buildSql({ table, columns, conditions }: Plan): string {
  const where = conditions.map((condition) => conditionSql(table, condition)).join('\n  AND ');
  return `SELECT ${columns.join(', ') || '*'}\nFROM ${table}${where && `\nWHERE ${where}`};`;
}
