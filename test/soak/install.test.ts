/** The three ways to get Merlon, each into an empty folder with a real install. Git gives what has been committed. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium, expect as see } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { CHROMIUM_ARGS, findLightestChromium } from '../../scripts/chromium.mjs';
import { DEMO_ORG, Merlon, scratchFolder } from '../support/merlon';
import { startPortal } from '../support/portal';
import { printed } from '../support/printed';
import { screenOf } from '../support/screen';

/** What `npm run` and Vitest add would make the inner npm take itself for a part of this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_ENV$|VITEST)/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.includes('node_modules'))
  .join(':');

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env, maxBuffer: 1e8 })).stdout.trim();
}

async function expectServed(cwd, command, ...args) {
  const child = spawn(command, args, {
    cwd,
    env: { ...env, MERLON_PORT: '0' },
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  // npm stands between, so the whole group is told.
  onTestFinished(async () => void (child.exitCode ?? process.kill(-child.pid, 'SIGTERM'), await closed));
  let link;
  for await (const line of createInterface(child.stdout))
    if ((link = /http\S+#code=\S+/.exec(line)?.[0])) break;
  child.stdout.resume();
  const merlon = Object.assign(new Merlon(join(cwd, 'merlon-data')), { url: new URL(link).origin });

  const browser = await chromium.launch({
    executablePath: await findLightestChromium(),
    args: CHROMIUM_ARGS,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: 'en-GB' });
  const view = screenOf(page);
  await page.goto(link);
  await page.getByRole('button', { name: /accept/i }).click();
  await page.getByRole('button', { name: /^Account of/ }).waitFor();
  await page.goto(`${merlon.url}/alerts?orgKey=${DEMO_ORG}`);
  await see(view.rows.first()).toBeVisible({ timeout: 60_000 });

  await view.choose(/^Account of/, 'Extension keys…');
  for (const name of ['Chrome', 'Firefox']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      view.link(`Download for ${name}`).click(),
    ]);
    const zip = Buffer.concat(await (await download.createReadStream()).toArray()).toString('latin1');
    expect([zip.slice(0, 2), zip.includes('manifest.json')]).toEqual(['PK', true]);
  }

  const portal = await startPortal(merlon, DEMO_ORG, {});
  onTestFinished(portal.close);
  await page.goto(portal.url);
  await see(screenOf(page.locator('merlon-alerts')).rows.first()).toBeVisible({ timeout: 60_000 });
}

async function expectInstalled(source) {
  const folder = join(scratchFolder(), 'an empty folder');
  mkdirSync(folder);
  const [install, serve] = printed('deploying', 'Installing').split('\n');
  await run(folder, 'sh', '-c', install.replace(/merlon-\S+\.tgz/, `'${source}'`));
  await expectServed(folder, 'sh', '-c', serve);
}

test('from npm pack', async () => {
  const folder = scratchFolder();
  await expectInstalled(
    join(folder, await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)),
  );
});

test('from a git URL', async () => {
  await expectInstalled(`git+${pathToFileURL('.').href}#${await run('.', 'git', 'rev-parse', 'HEAD')}`);
});

test('on a fresh clone, npm start alone', async () => {
  const folder = scratchFolder();
  await run('.', 'git', 'clone', '--quiet', '.', folder);
  await expectServed(folder, 'npm', 'start');
});
