import { createTransport } from 'nodemailer';

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export type SendMail = (mail: Mail) => Promise<void>;

export function createMailer(smtpUrl: string, from: string): SendMail {
  if (!/^smtps?:\/\//.test(smtpUrl)) throw new Error('MERLON_SMTP_URL must start with smtp:// or smtps://.');
  const transport = createTransport(smtpUrl);
  return async (mail) => {
    await transport.sendMail({ ...mail, from });
  };
}
