/** What a sensor's error numbers mean. */
import type { CommandError } from '../../shared/api/live-response';
import { defineMessages } from '../../shared/ui/catalogue';

/** `windows` numbers are Win32 errors. `unix` ones are those of errno that Linux and macOS share. */
export const errorCodeMessages = defineMessages<Record<string, string>>('live-response-errors', {
  windows2: 'There is no such file, key or value.',
  windows3: 'There is no such folder.',
  windows5: 'The device refused access.',
  windows6: 'The file or process is no longer open.',
  windows8: 'The device is out of memory.',
  windows14: 'The device is out of memory.',
  windows15: 'There is no such drive.',
  windows19: 'The drive is write-protected.',
  windows21: 'The drive is not ready.',
  windows32: 'Another process is using the file.',
  windows33: 'Another process has locked part of the file.',
  windows50: 'The sensor does not support this.',
  windows53: 'The network path was not found.',
  windows80: 'A file of that name exists.',
  windows87: 'There is no such process, or a value is not valid.',
  windows112: 'The disk is full.',
  windows123: 'That is not a valid name.',
  windows145: 'The folder is not empty.',
  windows183: 'Something of that name exists.',
  windows193: 'That is not a program that this device can run.',
  windows206: 'The path is too long.',
  windows225: 'The device’s antivirus blocked the file.',
  windows267: 'That is not a folder.',
  windows740: 'The program needs to be elevated.',
  windows1018: 'The key is being deleted.',
  windows1168: 'It was not found.',
  windows1260: 'A policy blocks this program.',
  windows1460: 'The command timed out on the device.',
  unix1: 'The device does not permit this.',
  unix2: 'There is no such file or folder.',
  unix3: 'There is no such process.',
  unix5: 'The disk failed to read or write.',
  unix8: 'That is not a program that this device can run.',
  unix12: 'The device is out of memory.',
  unix13: 'The device refused access.',
  unix16: 'It is in use.',
  unix17: 'Something of that name exists.',
  unix20: 'That is not a folder.',
  unix21: 'That is a folder.',
  unix22: 'A value is not valid.',
  unix26: 'The file is a running program.',
  unix28: 'The disk is full.',
  unix30: 'The file system is read-only.',
});

const WIN32_FACILITY = 0x8007;

/** The number as people look it up, and its key in the catalogue if it is of a known kind. */
export function codeOf({ type, code }: CommandError): { number: string; key: string } {
  const bits = code >>> 0;
  if (bits >>> 16 === 0)
    return { number: String(code), key: /errno|posix|unix/i.test(type) ? `unix${code}` : '' };
  const number = `0x${bits.toString(16).toUpperCase().padStart(8, '0')}`;
  return { number, key: bits >>> 16 === WIN32_FACILITY ? `windows${bits & 0xffff}` : '' };
}
