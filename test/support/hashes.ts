/** Files that a tenant has met in each possible way. */
import { alertOn, CAST, event, launch, md5Of, proc, SERVER, sha256Of, STORY } from './telemetry';

const { explorer, shell } = CAST;
const hashesOf = (name) => [md5Of(name), sha256Of(name)];
const unrated = proc('tool.exe', explorer, { reputation: 'REP_NOT_LISTED' });
const stopped = proc('stopped.exe', proc('cmd.exe', undefined, { device: SERVER }), {
  reputation: 'REP_NOT_LISTED',
});

export const ALERT_ID = '0a1b2c3d-0000-4000-8000-00000000000a';
export const [BAD, GOOD, UNRATED, UNSEEN, SAVED, LOADED, STOPPED] = [
  'up.exe',
  'winword.exe',
  'tool.exe',
  'none',
  'saved.doc',
  'hook.dll',
  'stopped.exe',
].map(sha256Of);

export const FILES = [
  ...STORY,
  launch(unrated, 30),
  launch(stopped, 31, { sensor_action: 'ACTION_BLOCK' }),
  event('filemod', shell, 32, {
    action: 'ACTION_FILE_CREATE',
    filemod_name: 'c:\\saved.doc',
    filemod_hash: hashesOf('saved.doc'),
  }),
  event('moduleload', shell, 33, {
    action: 'ACTION_LOAD_MODULE',
    modload_name: 'c:\\hook.dll',
    modload_hash: hashesOf('hook.dll'),
    modload_sha256: LOADED,
  }),
  alertOn(CAST.payload, 34, {
    id: ALERT_ID,
    reason: 'Known malware ran',
    severity: 9,
    run_state: 'RAN',
    process_reputation: 'KNOWN_MALWARE',
  }),
];

export function strangers(count) {
  return Array.from({ length: count }, (_, index) => sha256Of(`stranger ${index}`));
}

export function overrideOf(sha256_hash, override_list = 'BLACK_LIST', more = {}) {
  return { override_list, override_type: 'SHA256', sha256_hash, filename: 'listed.exe', ...more };
}
