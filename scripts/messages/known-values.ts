export const KNOWN_VALUES: string[] = [];
