const GROUPS_BY_COMMAS = /^(en(-US|-GB)?|ja(-JP)?)$/;

/** As `toLocaleString` writes it. Counts in the commonest locales do without that, whose first call on a page takes 10 ms. */
export function numberIn(locale: string, value: number): string {
  const isCount = Number.isSafeInteger(value) && value >= 0 && !Object.is(value, -0);
  return isCount && GROUPS_BY_COMMAS.test(locale)
    ? String(value).replace(/\B(?=(\d{3})+$)/g, ',')
    : value.toLocaleString(locale);
}
