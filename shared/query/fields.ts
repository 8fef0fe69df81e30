/** How a field's values are matched. `path`, `command` and `text` are split into tokens. */
export type FieldKind =
  'path' | 'command' | 'text' | 'exact' | 'enum' | 'integer' | 'ip' | 'time' | 'boolean';

export type FieldCatalogue = ReadonlyMap<string, FieldKind>;

/* @__NO_SIDE_EFFECTS__ */
export function merged(...catalogues: FieldCatalogue[]): FieldCatalogue {
  return new Map(catalogues.flatMap((fields) => [...fields]));
}

/** Builds a catalogue from each kind's field names, separated by white space. */
/* @__NO_SIDE_EFFECTS__ */
export function catalogue(namesByKind: Partial<Record<FieldKind, string>>): FieldCatalogue {
  const groups = Object.entries(namesByKind) as [FieldKind, string][];
  return new Map(
    groups.flatMap(([kind, names]) =>
      names
        .trim()
        .split(/\s+/)
        .map((name) => [name, kind]),
    ),
  );
}
