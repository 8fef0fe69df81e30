import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import { RETENTION_DAYS } from '../../shared/api/entitlements';
import { ROLE_NAMES } from '../../shared/api/permissions';
import { backup } from './backup';
import { exitWith } from './exit';
import { importPaths } from './import';
import { link } from './link';
import { resetSecretKey } from './reset-secret-key';
import { restore } from './restore';
import { serve } from './serve';
import { withServeSettings } from './settings';
import { withStore } from './with-store';

function retentionDays(text: string): number | 'off' {
  const days = RETENTION_DAYS.find((choice) => String(choice) === text);
  if (days ?? text === 'off') return days ?? 'off';
  throw new InvalidArgumentError(`It must be one of ${RETENTION_DAYS.join(', ')}, or off.`);
}

function command(parent: Command, name: string, description: string): Command {
  const data = new Option('--data <dir>', 'the data folder').default('merlon-data').env('MERLON_DATA');
  return parent.command(name).description(description).addOption(data);
}

const program = new Command('merlon').description(manifest.description).version(manifest.version);

withServeSettings(command(program, 'serve', 'serve the console, the widgets and the API')).action(serve);

command(program, 'import', 'import Data Forwarder files and Windows event logs into a local tenant')
  .requiredOption('--org <key>', 'the tenant, which is made if it is new')
  .option('--vendor-org <key>', 'the one vendor organisation to take from files that mix several')
  .option('--time-zone <zone>', 'the zone of times that name none, as NXLog writes them (default: UTC)')
  .argument('<path...>', 'files or folders, plain or gzip')
  .action(importPaths);

command(
  program,
  'link',
  'link a Carbon Black Cloud tenant; the API key comes from MERLON_LINK_TOKEN or a prompt',
)
  .requiredOption('--org <key>', 'the vendor’s org key')
  .requiredOption('--url <url>', 'the address of the vendor’s console')
  .option('--name <name>', 'the name to show')
  .action(link);

const keys = program.command('key').description('manage Merlon’s API keys');

command(keys, 'create', 'print a new API key')
  .requiredOption('--org <key>', 'the tenant')
  .requiredOption('--role <role>', `${ROLE_NAMES.join(', ')}, or the name of a custom role`)
  .requiredOption('--name <name>', 'what the audit trail calls it')
  .action(async ({ data, ...request }: { data: string; org: string; role: string; name: string }) => {
    console.log((await withStore(data, (operations) => operations.createKey(request))).token);
  });

command(keys, 'revoke', 'end an API key and its embed tokens')
  .argument('<id>', 'the part of the key after the slash')
  .action(async (id: string, { data }: { data: string }) => {
    console.log(`Revoked "${(await withStore(data, (operations) => operations.revokeKey({ id }))).name}".`);
  });

command(program, 'reset-password', 'print a one-time link for choosing a new password')
  .argument('<email>', 'the account')
  .action(async (email: string, { data }: { data: string }) => {
    console.log((await withStore(data, (operations) => operations.resetPassword({ email }))).link);
  });

command(program, 'retention', 'show or set how long a local tenant’s events are kept')
  .requiredOption('--org <key>', 'the tenant')
  .option('--yes', 'delete the events that are older')
  .argument('[days]', `${RETENTION_DAYS.join(', ')}, or off`, retentionDays)
  .action(
    async (choice: number | 'off' | undefined, options: { data: string; org: string; yes?: boolean }) => {
      const { data, org, yes } = options;
      const request = { org, yes, days: choice === 'off' ? null : choice };
      const { days } = await withStore(data, (operations) => operations.retention(request));
      console.log(`The events of ${org} are kept ${days ? `for ${days} days` : 'without limit'}.`);
    },
  );

command(program, 'backup', 'write all the data to one file, while serving or not')
  .option('--without-key', 'leave secret.key out')
  .option('--force', 'replace the file if it exists')
  .argument('<file>', 'the archive to write')
  .action(backup);

command(program, 'restore', 'fill the data folder from a backup, while the server is stopped')
  .option('--replace', 'set aside the data that the folder holds')
  .argument('<file>', 'the archive to read')
  .action(restore);

command(program, 'reset-secret-key', 'replace a lost secret.key, and give up what it sealed')
  .option('--yes', 'go ahead; without it, only list what would be lost')
  .action(resetSecretKey);

// An environment file often lists a variable with no value, to mean its default.
for (const [name, value] of Object.entries(process.env))
  if (name.startsWith('MERLON_') && value === '' && name !== 'MERLON_LINK_TOKEN') delete process.env[name];

await program.parseAsync().catch(exitWith);
