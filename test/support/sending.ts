/** For browser tests whose server can really send: to a mailbox and a receiver on loopback. */
import { test as base } from './fixtures';
import { startMailbox } from './mailbox';
import { Merlon } from './merlon';

export const test = base.extend({
  mailbox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const mailbox = await startMailbox();
      await provide(mailbox);
      mailbox.close();
    },
    { scope: 'worker' },
  ],

  merlon: [
    async ({ mailbox }, provide) => {
      const merlon = await Merlon.start({
        seeded: true,
        args: ['--allow-private-upstreams'],
        env: mailbox.env,
      });
      await provide(merlon);
      await merlon.remove();
    },
    { scope: 'worker' },
  ],
});
