import { mintEmbedToken } from '../../shared/api/embed';
import { acceptLicence, resetPassword, signIn } from '../../shared/api/session';

export const VIEWER = 'viewer@northwind.example';
export const ANALYST = 'analyst@merlon.example';
export const PASSWORD = 'a long enough password';

/** Gives the headers of a new session. */
export async function sessionOf(merlon, username, password) {
  const { headers, status, text } = await merlon.request(signIn, { body: { username, password }, as: {} });
  if (status !== 200) throw new Error(text);
  return { Cookie: headers.get('Set-Cookie').split(';')[0] };
}

/** Gives one of the demo's accounts a password, signs it in and accepts the licence. */
export async function demoSession(merlon, email) {
  const { link } = await (await merlon.operations()).resetPassword({ email });
  const secrets = new URLSearchParams(new URL(link).hash.slice(1));
  const params = { loginId: secrets.get('user') };
  await merlon.call(resetPassword, {
    params,
    body: { newResetCode: secrets.get('code'), password: PASSWORD },
    as: {},
  });
  const as = await sessionOf(merlon, email, PASSWORD);
  await merlon.call(acceptLicence, { params, body: { version: 1 }, as });
  return as;
}

export async function embedToken(merlon, key, request) {
  const body = { widgets: ['alerts'], access: 'write', user: 'portal-user', ...request };
  const { token } = await merlon.call(mintEmbedToken, { body, as: key });
  return { Authorization: `Bearer ${token}` };
}
