/** Literal text, or a wildcard for any run (`*`) or any one character (`?`). */
export type Piece = { literal: string } | { wildcard: '*' | '?' };

export interface Bound {
  text: string;
  inclusive: boolean;
}

export type Value =
  | { type: 'present' }
  | { type: 'literal'; text: string }
  | { type: 'wildcard'; pieces: Piece[] }
  | { type: 'regex'; source: string }
  | { type: 'range'; low: Bound | undefined; high: Bound | undefined };

export type Query =
  | { type: 'all' }
  | { type: 'term'; field: string | undefined; value: Value }
  | { type: 'not'; child: Query }
  | { type: 'and' | 'or'; children: Query[] };
