/** The server's log: one JSON object a line, on standard error. */
import { pino, type Logger } from 'pino';

export const LOG_LEVELS = ['error', 'warn', 'info', 'debug'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** Nothing logs a secret on purpose, but a library's message or a person's feedback may quote one. */
const SECRET_FORMS = [
  /(?<=:\/\/)[^\s/"\\]+(?=@)/g,
  /(?<=(?:code|token|merlon_session)=)[\w.%-]+/g,
  /(?<=[^\w-]|\\[nrt])eyJ[\w-]+\.[\w-]+\.[\w-]+/g,
  /whsec_[\w+/=]+/g,
  /(?<![A-Z\d])[A-Z\d]{20,}(?=\/[A-Z\d]{6,}\b)/g,
];

export function createLogger(level: LogLevel = 'warn'): Logger {
  // A log on a full disk, or a reader that has gone, must not stop the server.
  process.stderr.on('error', () => undefined);
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (name) => ({ level: name }) },
      hooks: {
        streamWrite: (line) => SECRET_FORMS.reduce((text, form) => text.replace(form, '[withheld]'), line),
      },
    },
    process.stderr,
  );
}
