import { createTransport } from 'nodemailer';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** The name to send it under. The address stays the server's. */
  sender?: string;
  html?: string;
  /** The same for every try, so that a receiver can drop a repeat. */
  messageId?: string;
  attachments?: { cid: string; contentType: string; content: Buffer }[];
}

export type SendMail = (mail: Mail) => Promise<void>;

export function createMailer(smtpUrl: string, from: string): SendMail {
  if (!/^smtps?:\/\//.test(smtpUrl)) throw new Error('MERLON_SMTP_URL must start with smtp:// or smtps://.');
  const transport = createTransport(smtpUrl);
  const address = /<([^<>]+)>\s*$/.exec(from)?.[1] ?? from;
  return async ({ sender, ...mail }) => {
    await transport.sendMail({ ...mail, from: sender ? { name: sender, address } : from });
  };
}
