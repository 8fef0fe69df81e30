/** ESLint takes as long as the other checks together, so it runs beside them. Each one's output comes whole. */
import { exec } from 'node:child_process';

const LANES = [
  ['eslint .'],
  [
    'prettier --check --log-level warn .',
    'tsc',
    'knip --no-progress',
    'tsx scripts/generate.ts --check',
    'tsx scripts/messages/command.ts check',
    'tsx scripts/check-size.ts',
  ],
];

/** @type {(command: string) => Promise<void>} */
function run(command) {
  return new Promise((resolve) => {
    exec(command, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      process.stdout.write(stdout);
      process.stderr.write(error ? `${stderr}This failed: ${command}\n` : stderr);
      if (error) process.exitCode = 1;
      resolve();
    });
  });
}

await Promise.all(
  LANES.map(async (commands) => {
    for (const command of commands) await run(command);
  }),
);
