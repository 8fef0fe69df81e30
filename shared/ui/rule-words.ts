import { defineMessages } from './catalogue';

/** The actions and operations of prevention rules. */
export const ruleWords = defineMessages<Record<string, string>>('rule-words', {
  DENY: 'Deny',
  TERMINATE: 'Terminate',
  IGNORE: 'Bypass',
  RUN: 'Runs',
  NETWORK: 'Uses the network',
  MEMORY_SCRAPE: 'Reads another process’s memory',
  RUN_INMEMORY_CODE: 'Runs code from memory',
  CODE_INJECTION: 'Injects code',
  RANSOM: 'Acts like ransomware',
  INVOKE_CMD_INTERPRETER: 'Starts a command interpreter',
  INVOKE_SCRIPT: 'Runs a fileless script',
  INVOKE_SYSAPP: 'Starts a system tool',
  POL_INVOKE_NOT_TRUSTED: 'Starts an untrusted program',
  ESCALATE: 'Gains privileges',
  PROCESS_ISOLATION: 'Leaves its isolation',
  BYPASS_ALL: 'Does anything',
  BYPASS_API: 'Makes any API call',
});
