import { Secret, TOTP } from 'otpauth';
import * as api from '../../../shared/api/one-time-codes';
import { SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, invalid } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { digest, randomCode } from '../secrets';
import type { OneTimeCodes, User } from '../users';
import { checkOwnPassword, FAILURES_PER_ACCOUNT } from './passwords';
import { mustUseCodes } from './sessions';

const RECOVERY_CODES = 10;
const WRONG_CODE = 'That code is wrong, or has been used. Check the device’s clock, and try the next one.';

function plain(code: string): string {
  return code.replace(/[\s-]/g, '').toUpperCase();
}

/** The step of a right code. One step either side is taken, for clocks that drift. */
function stepOf({ vault }: Core, sealedSecret: string, code: string): number | undefined {
  if (!/^\d{6}$/.test(plain(code))) return undefined;
  const totp = new TOTP({ secret: vault.unseal(sealedSecret) });
  const timestamp = Date.now();
  const drift = totp.validate({ token: plain(code), timestamp, window: 1 });
  return drift === null ? undefined : Math.floor(timestamp / (totp.period * SECOND)) + drift;
}

function newRecoveryCodes(): { recovery_codes: string[]; recoveryDigests: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () => [4, 4, 4].map(randomCode).join('-'));
  return { recovery_codes: codes, recoveryDigests: codes.map((code) => digest(plain(code))) };
}

function afterUsing(core: Core, codes: OneTimeCodes, code: string): OneTimeCodes | undefined {
  const left = codes.recoveryDigests.filter((other) => other !== digest(plain(code)));
  if (left.length < codes.recoveryDigests.length) return { ...codes, recoveryDigests: left };
  const step = stepOf(core, codes.sealedSecret, code);
  return step !== undefined && step > codes.lastStep ? { ...codes, lastStep: step } : undefined;
}

/** The second step of signing in, for someone whose password was right. It uses the code up. */
export async function checkCode(core: Core, user: User, code: string | undefined): Promise<void> {
  const { codes } = core.users.get(user.id) ?? user;
  if (!codes) return;
  if (!code) throw new ApiError(401, 'CODE_REQUIRED', 'Give the code from your authenticator app.');
  // Not by address: whoever has the password must not get more guesses by moving.
  const attempts = `one-time code ${user.id}`;
  core.throttle.attempt(attempts, FAILURES_PER_ACCOUNT);
  const after = afterUsing(core, codes, code);
  if (!after) throw new ApiError(401, 'BAD_CODE', WRONG_CODE);
  core.throttle.forgive(attempts);
  await core.users.update(user, { codes: after });
}

export const codeHandlers: Handler[] = [
  answer(api.getCodeStatus, ({ core, person: { user } }) => ({
    enabled: user.codes !== undefined,
    required: mustUseCodes(core, user),
    recovery_codes_left: user.codes?.recoveryDigests.length ?? 0,
  })),

  answer(api.beginCodes, async (exchange) => {
    const { core, body } = exchange;
    const user = await checkOwnPassword(exchange, body.password, 'password');
    const totp = new TOTP({ issuer: 'Merlon', label: user.email, secret: new Secret() });
    await core.users.update(user, { unconfirmedSecret: core.vault.seal(totp.secret.base32) });
    return { secret: totp.secret.base32, uri: totp.toString() };
  }),

  answer(api.confirmCodes, async ({ core, person: { user, pass }, body }) => {
    const sealedSecret = user.unconfirmedSecret;
    if (!sealedSecret) throw invalid('No authenticator is being set up. Start again.');
    core.throttle.attempt(`first code ${user.id}`, FAILURES_PER_ACCOUNT);
    const lastStep = stepOf(core, sealedSecret, body.code);
    if (lastStep === undefined) throw invalid(WRONG_CODE, 'code');
    const { recovery_codes, recoveryDigests } = newRecoveryCodes();
    await core.users.update(user, {
      codes: { sealedSecret, lastStep, recoveryDigests },
      unconfirmedSecret: undefined,
    });
    await core.passes.revokeAll(user.id, pass);
    return { recovery_codes };
  }),

  answer(api.renewRecoveryCodes, async (exchange) => {
    const user = await checkOwnPassword(exchange, exchange.body.password, 'password');
    if (!user.codes) throw invalid('One-time codes are not turned on.');
    const { recovery_codes, recoveryDigests } = newRecoveryCodes();
    await exchange.core.users.update(user, { codes: { ...user.codes, recoveryDigests } });
    return { recovery_codes };
  }),

  answer(api.turnOffCodes, async (exchange) => {
    const user = await checkOwnPassword(exchange, exchange.body.password, 'password');
    if (mustUseCodes(exchange.core, user))
      throw new ApiError(409, 'CODES_REQUIRED', 'One of your tenants requires one-time codes.');
    await exchange.core.users.update(user, { codes: undefined });
  }),
];
