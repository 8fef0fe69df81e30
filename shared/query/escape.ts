const SPECIAL = /[+\-&|!(){}[\]^"~*?:\\/\s]/g;
const OPERATOR = /^(and|or|not|to)$/i;

/** Writes any text so that a query takes it literally. */
function escapeValue(value: string): string {
  if (value === '') return '""';
  if (OPERATOR.test(value)) return `"${value}"`;
  return value.replace(SPECIAL, '\\$&');
}

export function clause(field: string | undefined, value: string): string {
  const escaped = escapeValue(value);
  // A bare `name=value` would be taken for a mistyped field.
  return field ? `${field}:${escaped}` : escaped.replaceAll('=', '\\=');
}

/** AND binds tighter than OR, so alternatives are bracketed before they are joined to anything. */
export function bracketed(query: string): string {
  return /\bOR\b|\|\|/.test(query) ? `(${query})` : query;
}

/** Adds a condition that must also hold. */
export function narrow(query: string, condition: string): string {
  const existing = query.trimStart();
  return existing === '' ? condition : `${bracketed(existing)} AND ${condition}`;
}
