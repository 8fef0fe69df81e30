import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import { ROLE_NAMES } from '../../shared/api/permissions';
import { causeOf } from '../errors';
import { importPaths } from './import';
import { link } from './link';
import { serve } from './serve';
import { DEFAULT_PORT, DEFAULT_UPSTREAM_TIMEOUT_SECONDS, withStore } from './with-store';

function numberFrom(low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

function origin(text: string): string {
  if (/^https?:/.test(text) && URL.canParse(text) && new URL(text).pathname === '/')
    return new URL(text).origin;
  throw new InvalidArgumentError('It must be an http or https address with no path.');
}

function command(parent: Command, name: string, description: string): Command {
  const data = new Option('--data <dir>', 'the data folder').default('merlon-data').env('MERLON_DATA');
  return parent.command(name).description(description).addOption(data);
}

const program = new Command('merlon').description(manifest.description).version(manifest.version);

command(program, 'serve', 'serve the console, the widgets and the API')
  .option('--host <host>', 'the address to listen on', '127.0.0.1')
  .option('--port <port>', 'the port; 0 takes a free one', numberFrom(0, 65535), DEFAULT_PORT)
  .option('--demo', 'add demo tenants with simulated data')
  .option('--tls-cert <file>', 'a PEM certificate chain, to serve https')
  .option('--tls-key <file>', 'its PEM private key')
  .option('--json', 'print one line of JSON when ready')
  .addOption(
    new Option('--public-url <url>', 'the address people use, for links')
      .argParser(origin)
      .env('MERLON_PUBLIC_URL'),
  )
  .option('--admin-email <address>', 'the operator’s address, on the first start')
  .option('--read-only', 'refuse every change')
  .option('--no-mirror', 'keep no copy of linked tenants’ alerts, and no daily figures')
  .option(
    '--allow-private-upstreams',
    'let the console link to private addresses, and follow downloads there',
  )
  .option(
    '--upstream-timeout <seconds>',
    'how long to wait for the vendor',
    numberFrom(1, 600),
    DEFAULT_UPSTREAM_TIMEOUT_SECONDS,
  )
  .action(serve);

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

try {
  await program.parseAsync();
} catch (error) {
  console.error(`merlon: ${causeOf(error)}`);
  process.exit(1);
}
