/** The ways in which a simulated sensor refuses a command, with each system's own number for it. */
import type { WireCommand } from '../../../shared/api/live-response';
import type { Host } from './host';

const FAULTS = {
  NO_FILE: { windows: 2, errno: 2, words: 'File not found' },
  NO_PATH: { windows: 3, errno: 2, words: 'Path not found' },
  DENIED: { windows: 5, errno: 13, words: 'Access denied' },
  IN_USE: { windows: 32, errno: 26, words: 'File in use' },
  EXISTS: { windows: 183, errno: 17, words: 'Already exists' },
  NO_PROCESS: { windows: 87, errno: 3, words: 'No such process' },
  DISK_FULL: { windows: 112, errno: 28, words: 'A simulated device holds at most 8 MB of new files' },
  NOT_EMPTY: { windows: 145, errno: 39, words: 'Folder not empty' },
};

/** An HRESULT is a Windows error's number under this prefix, read as a signed 32-bit integer. */
const WIN32_FACILITY = 0x80070000;

export class SensorFault extends Error {
  constructor(readonly kind: keyof typeof FAULTS) {
    super(FAULTS[kind].words);
  }

  resultOn({ isWindows }: Host): Partial<WireCommand> {
    const { windows, errno } = FAULTS[this.kind];
    return {
      status: 'ERROR',
      result_type: isWindows ? 'WinHresult' : 'Errno',
      result_code: isWindows ? WIN32_FACILITY | windows : errno,
      result_desc: this.message,
    };
  }
}
