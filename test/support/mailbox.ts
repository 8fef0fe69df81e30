import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

const refusal = (responseCode, message) => Object.assign(new Error(message), { responseCode });

/** A mail server on loopback. `env` makes a Merlon send to it. It refuses `unknown` addresses, and everyone while `isDown`. */
export async function startMailbox() {
  const mailbox = { mails: [], isDown: false, unknown: [] };
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onConnect: (_, done) => done(mailbox.isDown ? refusal(421, 'Out of service') : undefined),
    onRcptTo: ({ address }, _, done) =>
      done(mailbox.unknown.includes(address) ? refusal(550, 'No such mailbox') : undefined),
    async onData(stream, { envelope }, done) {
      const text = (await stream.toArray()).join('').replaceAll('=\r\n', '').replaceAll('=3D', '=');
      mailbox.mails.push({ to: envelope.rcptTo.map(({ address }) => address).join(), text });
      done();
    },
  });
  // A server that a test kills resets its connection.
  smtp.on('error', () => undefined);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(mailbox, {
    env: { MERLON_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` },
    close: () => smtp.close(),
  });
}
