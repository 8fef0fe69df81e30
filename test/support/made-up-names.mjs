/** Loaded before a server, so that names under `.example` lead to loopback and no resolver is asked. */
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';

const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(name.endsWith('.example') ? '127.0.0.1' : name, ...rest);
syncBuiltinESMExports();
