import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs what `npm run portal` does, against a test's own server. */
export async function startExamplePortal(merlon, org) {
  const { 'X-Auth-Token': key } = await merlon.key(org, 'analyst', 'Example portal');
  const env = { ...process.env, MERLON_URL: merlon.url, MERLON_KEY: key, MERLON_ORG: org, PORT: '0' };
  const child = spawn(process.execPath, ['examples/portal/start.mjs'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), once(child, 'close')]);
  const [, url, password] = /at (\S+) and its password is (\S+)/.exec(line);
  return {
    url,
    close: () => child.kill(),
    async signIn(page, typed = password) {
      await page.getByLabel('Your name').fill('Ann');
      await page.getByLabel('Password').fill(typed);
      await page.getByRole('button', { name: 'Sign in' }).click();
    },
  };
}
