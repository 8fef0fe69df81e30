import { listIndicators } from '../../shared/api/alert-details';
import { answer, type Handler } from '../gateway/exchange';

/** Our own glosses for common behaviour tags. A tag that is not here still shows, under its own name. */
const GLOSSARY: [name: string, title: string, description: string][] = [
  ['ACTIVE_CLIENT', 'Network client', 'The process opened connections to other machines.'],
  ['ACTIVE_SERVER', 'Network server', 'The process accepted connections from other machines.'],
  [
    'ADAPTIVE_WHITE_APP',
    'Probably trusted file',
    'The file was judged harmless, but is not on a trusted list.',
  ],
  ['BEACON', 'Beaconing', 'The process contacted one address again and again at a steady pace.'],
  [
    'BYPASS_POLICY',
    'Execution policy bypassed',
    'A script was started with its host’s safeguards turned off.',
  ],
  ['CODE_DROP', 'Program written to disk', 'The process wrote an executable file or a script.'],
  ['DATA_TO_ENCRYPTION', 'Files being encrypted', 'The process rewrote many documents, as ransomware does.'],
  ['DUMP_PROCESS_MEMORY', 'Memory dumped', 'The process saved another process’s memory to a file.'],
  ['ENUMERATE_PROCESSES', 'Processes listed', 'The process asked what else is running.'],
  ['FILELESS', 'Fileless script', 'Code ran from a command line or from memory, with no file to scan.'],
  ['HAS_PUP_CODE', 'Holds unwanted code', 'The process loaded code from a potentially unwanted program.'],
  ['INJECT_CODE', 'Code injected', 'The process placed code inside another process.'],
  ['INSTALL', 'Software installed', 'The process installed a program or a service.'],
  ['MALWARE_APP', 'Known malware', 'The file’s hash is known to be malicious.'],
  ['MALWARE_DROP', 'Malware written to disk', 'The process wrote a file that is known to be malicious.'],
  ['MODIFY_MEMORY_PROTECTION', 'Memory made executable', 'The process changed the protection of its memory.'],
  ['MODIFY_SERVICE', 'Service changed', 'The process created or altered a system service.'],
  ['NETWORK_ACCESS', 'Network used', 'The process sent or received network traffic.'],
  ['NON_STANDARD_PORT', 'Unusual port', 'A connection used a port that is unusual for its protocol.'],
  ['PACKED_CALL', 'Packed code', 'A system call came from code that was unpacked at run time.'],
  ['PERSIST', 'Persistence', 'The process arranged to start again after a restart or a sign-in.'],
  ['POLICY_DENY', 'Denied by policy', 'The sensor refused an operation.'],
  ['POLICY_TERMINATE', 'Ended by policy', 'The sensor ended the process.'],
  ['PUP_APP', 'Unwanted program', 'The file is adware or another potentially unwanted program.'],
  ['RAM_SCRAPING', 'Memory read', 'The process read another process’s memory, where credentials may be.'],
  ['READ_SECURITY_DATA', 'Credentials read', 'The process read password stores or security tokens.'],
  ['REVERSE_SHELL', 'Reverse shell', 'A shell took its commands from an outgoing connection.'],
  ['RUN_CMD_SHELL', 'Shell started', 'The process started a command interpreter.'],
  ['RUN_MALWARE_APP', 'Malware started', 'The process started a file that is known to be malicious.'],
  ['RUN_SYSTEM_UTILITY', 'System tool started', 'The process started a tool that ships with the system.'],
  ['RUN_UNKNOWN_APP', 'Unknown file started', 'The process started a file that has no reputation.'],
  ['UNKNOWN_APP', 'Unknown file', 'The file has no reputation yet.'],
];

const indicators = GLOSSARY.map(([name, title, description]) => ({ name, title, description }));

export const indicatorHandlers: Handler[] = [answer(listIndicators, () => ({ indicators }))];
