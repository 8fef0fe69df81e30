/** A SAML identity provider on loopback, and a DNS server for proving domains. */
import dnsPacket from 'dns-packet';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import samlify from 'samlify';
import { generate } from 'selfsigned';
import { listen } from './listen';

const { binding } = samlify.Constants.namespace;
const ENTITY_ID = 'urn:example:identity-provider';

// It reads only requests that the test's own server signed.
samlify.setSchemaValidator({ validate: () => Promise.resolve('skipped') });

export function newIdentity() {
  return generate([{ name: 'commonName', value: 'Test identity provider' }], { algorithm: 'sha256' });
}

export const IDENTITY = await newIdentity();

function entityAt(loginUrl, identity = IDENTITY) {
  return samlify.IdentityProvider({
    entityID: ENTITY_ID,
    signingCert: identity.cert,
    privateKey: identity.private,
    wantAuthnRequestsSigned: true,
    singleSignOnService: [{ Binding: binding.redirect, Location: loginUrl }],
    singleLogoutService: [{ Binding: binding.redirect, Location: loginUrl }],
  });
}

export function metadataOf(loginUrl) {
  return entityAt(loginUrl).getMetadata();
}

const minutesFromNow = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
const ASSERTION = /<saml:Assertion[^]*<\/saml:Assertion>/;
const unsigned = (xml) => xml.replace(/<ds:Signature[^]*<\/ds:Signature>/, '');

/** `tags` change what is signed, `identity` who signs it, and `after` the response once it is signed. */
export const FORGERIES = {
  altered: {
    tags: { NameID: 'someone@else.example' },
    after: (xml, email) => xml.replace('someone@else.example', email),
  },
  unsigned: { after: unsigned },
  expired: {
    tags: {
      ConditionsNotBefore: minutesFromNow(-20),
      ConditionsNotOnOrAfter: minutesFromNow(-10),
      SubjectConfirmationDataNotOnOrAfter: minutesFromNow(-10),
    },
  },
  'wrong audience': { tags: { Audience: 'https://another-service.example' } },
  'wrong recipient': { tags: { SubjectRecipient: 'https://another-service.example/acs' } },
  'wrong issuer': { tags: { Issuer: 'urn:example:another-provider' } },
  unsolicited: { tags: { InResponseTo: '' } },
  wrapped: {
    tags: { NameID: 'someone@else.example' },
    after: (xml, email) =>
      xml.replace(ASSERTION, (signed) => unsigned(signed).replace('someone@else.example', email) + signed),
  },
};

/** Checks the request at `address` against the service's metadata, and gives the form to post back. */
export async function answerRequest(
  address,
  serviceMetadata,
  email,
  { tags, identity, after = (xml) => xml } = {},
) {
  const url = new URL(address);
  const idp = entityAt(url.origin + url.pathname, identity);
  const sp = samlify.ServiceProvider({ metadata: serviceMetadata });
  const query = Object.fromEntries(url.searchParams);
  const octetString = /SAMLRequest=.*(?=&Signature=)/.exec(url.search)[0];
  const request = await idp.parseLoginRequest(sp, 'redirect', { query, octetString });
  const action = sp.entityMeta.getAssertionConsumerService('post');
  const values = {
    ID: `_${crypto.randomUUID()}`,
    AssertionID: `_${crypto.randomUUID()}`,
    Destination: action,
    SubjectRecipient: action,
    Audience: sp.entityMeta.getEntityID(),
    Issuer: ENTITY_ID,
    IssueInstant: minutesFromNow(0),
    StatusCode: samlify.Constants.StatusCode.Success,
    ConditionsNotBefore: minutesFromNow(0),
    ConditionsNotOnOrAfter: minutesFromNow(5),
    SubjectConfirmationDataNotOnOrAfter: minutesFromNow(5),
    NameIDFormat: samlify.Constants.namespace.format.emailAddress,
    NameID: email,
    InResponseTo: request.extract.request.id,
    AuthnStatement: '',
    AttributeStatement: '',
    ...tags,
  };
  const fill = (template) => ({
    id: values.ID,
    context: template.replace(/\{(\w+)\}/g, (_, name) => values[name]),
  });
  const { context } = await idp.createLoginResponse(sp, request, 'post', {}, fill);
  const xml = after(Buffer.from(context, 'base64').toString(), email);
  return { action, SAMLResponse: Buffer.from(xml).toString('base64'), RelayState: query.RelayState };
}

/** Set `serviceMetadata` before signing in. `forgery` spoils its answers, and `replays` repeats the last one. */
export async function startIdentityProvider() {
  const provider = { serviceMetadata: '', forgery: undefined, replays: false, last: undefined };
  const page = (body) =>
    `<!doctype html><html lang="en"><title>Identity provider</title><link rel="icon" href="data:,">${body}`;
  const server = await listen(async (request, response, body) => {
    response.setHeader('Content-Type', 'text/html');
    if (request.method === 'GET')
      return response.end(
        page('<form method="post"><label>Work address <input name="email"></label></form>'),
      );
    const email = new URLSearchParams(body).get('email');
    const fresh = await answerRequest(
      new URL(request.url, provider.loginUrl),
      provider.serviceMetadata,
      email,
      provider.forgery,
    );
    const { action, ...fields } = provider.replays ? { ...fresh, SAMLResponse: provider.last } : fresh;
    provider.last = fields.SAMLResponse;
    const inputs = Object.entries(fields).map(
      ([name, value]) => `<input type="hidden" name="${name}" value="${value}">`,
    );
    response.end(
      page(
        `<form method="post" action="${action}">${inputs.join('')}</form><script>document.forms[0].submit()</script>`,
      ),
    );
  });
  // By this name it is another site than Merlon, so the browser withholds cookies as it would for a real one.
  const loginUrl = `${server.url.replace('127.0.0.1', 'localhost')}/login?app=merlon%20test`;
  return Object.assign(provider, { loginUrl, metadata: metadataOf(loginUrl), close: server.close });
}

/** Answers TXT questions from `records`, a map by name. */
export async function startDns() {
  const records = new Map();
  const socket = createSocket('udp4').on('message', (message, { address, port }) => {
    const { id, questions } = dnsPacket.decode(message);
    const answers = questions
      .filter(({ name }) => records.has(name))
      .map(({ name }) => ({ type: 'TXT', name, data: records.get(name) }));
    socket.send(dnsPacket.encode({ type: 'response', id, questions, answers }), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return {
    records,
    env: { MERLON_DNS_SERVERS: `127.0.0.1:${socket.address().port}` },
    close: () => socket.close(),
  };
}
