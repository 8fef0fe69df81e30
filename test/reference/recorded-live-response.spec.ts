import { sendJson } from '../support/listen';
import { liveScreenOf } from '../support/live';
import { expect, expectWholesome, ORG, read, test } from './replay';

const recorded = (name) => read(`live-response/${name}.json`);

test('the recorded session and commands work, whatever the case of their status', async ({
  page,
  visit,
  view,
  vendor,
}) => {
  let next;
  vendor.faultyPaths = /liveresponse|\/devices\/\d|policies\/\d/;
  vendor.fault = ({ method, url }, response, body) => {
    if (url.includes('/devices/'))
      return sendJson(response, { id: 2468, name: 'SAMPLE', os: 'WINDOWS', last_contact_time: new Date() });
    if (url.endsWith('/content')) return response.end('Sample text');
    if (url.includes('/files')) return sendJson(response, { id: 'f' });
    if (!url.includes('/commands'))
      return sendJson(response, recorded(method === 'POST' ? 'session-created' : 'session-active'));
    if (method !== 'POST') return sendJson(response, recorded(next.name));
    const name = JSON.parse(body).name.replaceAll(' ', '-');
    next = { name: vendor.outcomes?.shift() ?? name };
    sendJson(response, { ...recorded(name === 'get-file' ? 'get-file-pending' : name), status: 'pending' });
  };
  const live = liveScreenOf(page);
  await visit(`/live-response?orgKey=${ORG}&deviceId=2468`);
  await view.button('Connect').click();
  await expect(live.browser.getByRole('row', { name: /test\.txt 1,234/ })).toBeVisible();
  await live.run('drives', 'D:\\');
  await live.run('dir', /2016-10-13 20:31:08 +1,234 +test\.txt/);
  await live.run('ps', /805 +1 +root +server/);
  await live.run('reg query HKLM\\SYSTEM', /Parameters\\[^]*ImagePath +REG_EXPAND_SZ/);
  await live.run('reg query HKLM\\SYSTEM Start', /Start +REG_DWORD +0/);
  await live.run('cat test.txt', 'Sample text');
  await live.run('mkdir a', 'Done.');
  await live.run('reg add HKLM\\a', 'Done.');
  await live.run('reg set HKLM\\a b REG_SZ c', 'Done.', 'Set value');
  await live.run('reg delete HKLM\\a b', 'Done.', 'Delete');
  await live.run('reg delete HKLM\\a', 'Done.', 'Delete');
  await live.run('kill 601', 'Done.', 'Kill process');
  await live.run('exec start_daemon', 'Started.', 'Run');
  await live.run('memdump m', 'The dump is on the device', 'Dump memory');
  await live.run('delete a', 'Done.', 'Delete');
  vendor.outcomes = ['delete-file-error', 'get-file-cancelled'];
  await live.run(
    'delete foo.txt',
    'There is no such file, key or value. (error 0x80070002: File not found)',
    'Delete',
  );
  await live.run('get test.txt', 'Cancelled');
  await expectWholesome(page);
});
