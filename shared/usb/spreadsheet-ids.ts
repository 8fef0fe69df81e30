/** Undoes what a spreadsheet does to an id that looks like a number, where only one id can have led to it. */
import { unguarded } from '../csv/rows';
import { usbIdOf } from './approvals';

export type Reading = { value: string; wasRepaired?: boolean } | { problem: string };

const ADVICE = 'Format the column as text, and type it again.';
const UNREADABLE = { vendor: 'The vendor ID cannot be read.', product: 'The product ID cannot be read.' };
const SCIENTIFIC = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i;
const WITH_ZERO_DECIMALS = /^(\d+)[.,]0{1,2}$/;
const WITH_THOUSANDS = /^([1-9])[.,'’\s](\d{3})(?:[.,]0{1,2})?$/;
const MAX_DECIMALS = 15;

const indexes = new Map<number, Map<string, string[]>>();

/** The ids that a spreadsheet reads as numbers, such as `0781` and `12E3`, by how it rounds them to some decimals. */
function idsShownAs(number: number, decimals: number): string[] {
  let index = indexes.get(decimals);
  if (!index) {
    index = new Map();
    for (let count = 0; count < 10_000; count++) {
      const digits = String(count).padStart(4, '0');
      const [, a, b, c] = digits;
      for (const id of count < 1000 ? [digits, `${a}E${b}${c}`, `${a}${b}E${c}`] : [digits]) {
        const shown = Number(id).toExponential(decimals);
        index.set(shown, [...(index.get(shown) ?? []), `0x${id}`]);
      }
    }
    indexes.set(decimals, index);
  }
  return index.get(number.toExponential(decimals)) ?? [];
}

function candidatesFor(cell: string): string[] | undefined {
  const [, whole, fraction = '', exponent] = SCIENTIFIC.exec(cell) ?? [];
  if (whole)
    return idsShownAs(Number(`${whole}.${fraction}e${exponent}`), Math.min(fraction.length, MAX_DECIMALS));
  const [, thousands, rest] = WITH_THOUSANDS.exec(cell) ?? [];
  const digits = thousands ? `${thousands}${rest}` : WITH_ZERO_DECIMALS.exec(cell)?.[1];
  return digits === undefined ? undefined : idsShownAs(Number(digits), MAX_DECIMALS);
}

/** A bare number is hexadecimal, as ids are always written. A spreadsheet takes only its leading zeros. */
export function readIdCell(given: string, kind: keyof typeof UNREADABLE): Reading {
  const cell = unguarded(given);
  const id = usbIdOf(cell);
  if (id) return { value: id, wasRepaired: /^\d{1,3}$/.test(cell) };
  const candidates = candidatesFor(cell);
  const [first, second] = candidates ?? [];
  if (first && !second) return { value: first, wasRepaired: true };
  const refused = (reason: string): Reading => ({ problem: `${UNREADABLE[kind]} ${reason}` });
  if (first)
    return refused(
      `A spreadsheet turned it into the number ${cell}, which could be ${first} or ${second}. ${ADVICE}`,
    );
  if (candidates || /^\d{5,}$/.test(cell))
    return refused(`It is the number ${cell}, and not four hexadecimal digits. ${ADVICE}`);
  return { value: cell };
}

/** A spreadsheet keeps 15 digits, and no leading zeros. `known` has the serial numbers seen for the same product. */
export function readSerialCell(given: string, known: string[]): Reading {
  const cell = unguarded(given);
  if (cell !== given || known.includes(cell)) return { value: cell };
  const isNumber = /^\d(?:[.,]\d+e\+?|e\+)\d+$|^\d+[.,]0+$|^\d{1,3}([.,]\d{3})+$|^[1-9]\d{14}0{2,}$/i;
  if (isNumber.test(cell))
    return {
      problem: `A spreadsheet turned the serial number into ${cell}, and may have lost digits. ${ADVICE}`,
    };
  const padded = /^\d+$/.test(cell) && known.find((serial) => serial.replace(/^0+/, '') === cell);
  return padded
    ? { problem: `The serial number ${cell} may be ${padded} without its leading zeros. ${ADVICE}` }
    : { value: cell };
}
