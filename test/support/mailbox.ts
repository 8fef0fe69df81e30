import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';

/** A mail server on loopback. `env` makes a Merlon send to it. */
export async function startMailbox() {
  const mails = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    async onData(stream, { envelope }, done) {
      const text = (await stream.toArray()).join('').replaceAll('=\r\n', '').replaceAll('=3D', '=');
      mails.push({ to: envelope.rcptTo[0].address, text });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return {
    mails,
    env: { MERLON_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` },
    close: () => smtp.close(),
  };
}
