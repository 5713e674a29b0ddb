import { join } from 'node:path';
import { quote } from 'shlex';
import { freePort } from '../../support/ports.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { mustShell, startShell } from './shell.ts';

export const REALM = 'EXAMPLE.COM';

// Without the DNS settings, clients would look for the realm and for host names beyond this machine.
const krb5Conf = (port: number, folder: string) => `[libdefaults]
default_realm = ${REALM}
dns_lookup_kdc = false
dns_lookup_realm = false
dns_canonicalize_hostname = false
qualify_shortname = ""
rdns = false
udp_preference_limit = 1

[realms]
${REALM} = {
  kdc = 127.0.0.1:${port}
}

[domain_realm]
localhost = ${REALM}

[dbmodules]
${REALM} = {
  database_name = ${folder}/principals
}
`;

const kdcConf = (port: number, folder: string) => `[realms]
${REALM} = {
  kdc_listen = 127.0.0.1:${port}
  kdc_tcp_listen = 127.0.0.1:${port}
  key_stash_file = ${folder}/stash
}

[logging]
kdc = STDERR
`;

/** Starts an MIT Kerberos KDC for the realm `EXAMPLE.COM` on loopback. */
export async function startKdc() {
  const port = await freePort();
  const folder = scratchFolder();
  const configPath = folder.write('krb5.conf', krb5Conf(port, folder.path));
  /** What kinit and librdkafka need to find this KDC. The ticket cache is private to it. */
  const env = {
    KRB5_CONFIG: configPath,
    KRB5CCNAME: `FILE:${join(folder.path, 'tickets')}`,
  };
  const admin = { env: { ...env, KRB5_KDC_PROFILE: folder.write('kdc.conf', kdcConf(port, folder.path)) } };

  await mustShell('kdb5_util create -s -P master-password', admin);
  const server = startShell('krb5kdc -n', admin);
  await server.waitFor(/commencing operation/);

  /** Writes the key of `principal`, created if it is new, to the keytab at `path`. Earlier keytabs stay valid. */
  async function writeKeytab(principal: string, path: string) {
    await mustShell(`kadmin.local -q ${quote(`addprinc -randkey ${principal}`)}`, admin);
    await mustShell(`kadmin.local ktadd -norandkey -k ${quote(path)} ${quote(principal)}`, admin);
    return path;
  }

  /** Writes a keytab for `principal` whose key is not the one in the KDC. */
  async function writeWrongKeytab(principal: string, path: string) {
    const entry = `addent -password -p ${principal}@${REALM} -k 1 -e aes256-cts-hmac-sha1-96`;
    await mustShell('ktutil', { env, input: `${entry}\nwrong-password\nwkt ${path}\n` });
    return path;
  }

  async function stop() {
    await server.stop();
    folder.remove();
  }

  return { configPath, env, writeKeytab, writeWrongKeytab, stop, [Symbol.asyncDispose]: stop };
}

export type Kdc = Awaited<ReturnType<typeof startKdc>>;
