/** Real CVEs with their CVSS 3.1 base scores. Which demo device has which is simulated, and so is the risk score. */

export interface KnownCve {
  id: string;
  score: number;
  vector: string;
  description: string;
  /** It is known to have been used in attacks. */
  isExploited: boolean;
}

const METRICS = ['AV', 'AC', 'PR', 'UI', 'S', 'C', 'I', 'A'];

/** Each is an id, a score, the eight metrics' letters, `!` if it was exploited, and a description. */
const LINES = `
2024-30078 8.8 ALNNUHHH - The Windows Wi-Fi driver runs code from a crafted packet sent within radio range.
2024-38112 7.5 NHNRUHHH ! A shortcut file can open a page in the retired MSHTML engine and disguise what it downloads.
2024-38063 9.8 NLNNUHHH - Crafted IPv6 packets make the Windows TCP/IP stack run code, with no sign-in or click.
2024-38193 7.8 LLLNUHHH ! A flaw in the Windows driver behind WinSock gives a local user system rights.
2024-38217 5.4 NLNRUNLL ! A crafted download escapes the Mark of the Web, and the warnings that depend on it.
2024-43451 6.5 NLNRUHNN ! Merely selecting a crafted file makes Windows send the user’s NTLM hash away.
2024-49138 7.8 LLLNUHHH ! A heap overflow in the Common Log File System driver gives a local user system rights.
2024-49113 7.5 NLNNUNNH - An out-of-bounds read in Windows LDAP lets a remote party crash the service.
2023-4863 8.8 NLNRUHHH ! A crafted WebP image overflows a heap buffer in libwebp.
2023-5217 8.8 NLNRUHHH ! A crafted page overflows a heap buffer in the VP8 encoder of libvpx.
2023-7024 8.8 NLNRUHHH ! A crafted page overflows a heap buffer in WebRTC.
2024-0519 8.8 NLNRUHHH ! A crafted page makes the V8 engine reach memory out of bounds.
2024-4671 9.6 NLNRCHHH ! A use after free in Visuals lets a compromised renderer leave its sandbox.
2024-5274 9.6 NLNRCHHH ! Type confusion in the V8 engine lets a crafted page run code inside the sandbox.
2024-4367 8.8 NLNRUHHH - A missing type check on fonts lets a PDF run JavaScript in the PDF.js viewer.
2024-9680 9.8 NLNNUHHH ! A use after free in animation timelines runs code in the content process.
2023-38831 7.8 LLNRUHHH ! Opening a harmless file in a ZIP archive runs a program from a folder of the same name.
2023-40477 7.8 LLNRUHHH - A crafted recovery volume makes WinRAR reach past a buffer and run code.
2024-11477 7.8 LLNRUHHH - An integer underflow in Zstandard decompression lets an archive run code.
2025-0411 7.0 LHNRUHHH ! Files taken from a nested archive lose the Mark of the Web.
2024-31497 5.9 NHNNUHNN - Biased nonces give away a NIST P-521 private key after about 60 signatures.
2023-48795 5.9 NHNNUNHN - Someone in the path can drop messages from the start of an SSH session, which weakens it (Terrapin).
2023-40031 7.8 LLNRUHHH - Converting a crafted UTF-16 file overflows a heap buffer.
2023-40036 5.5 LLNRUHNN - Detecting the encoding of a crafted file reads past a buffer.
2023-32784 7.5 NLNNUHNN - Nearly all of the master password can be recovered from a memory dump.
2024-32002 9.0 NHNNCHHH - A recursive clone can plant and run a hook, on file systems that ignore case and have symbolic links.
2021-44228 10.0 NLNNCHHH ! A JNDI lookup in a logged message loads and runs remote code (Log4Shell).
2021-45046 9.0 NHNNCHHH ! The first fix for Log4Shell leaves lookups open in some pattern layouts.
2021-45105 5.9 NHNNUNNH - A lookup that refers to itself recurses until the process fails.
2021-44832 6.6 NHHNUHHH - Whoever can edit the logging configuration can run code through a JDBC appender.
2023-44487 7.5 NLNNUNNH ! Opening and cancelling HTTP/2 streams in bulk exhausts the server (Rapid Reset).
2023-42795 5.3 NLNNULNN - An error while objects are recycled can leak data from one request to the next.
2023-45648 5.3 NLNNUNLN - An invalid trailer header makes one request read as two, which allows smuggling behind a proxy.
2023-46589 7.5 NLNNUNHN - An oversized trailer header makes one request read as two, which allows smuggling behind a proxy.
2025-24813 9.8 NLNNUHHH ! Where the default servlet may write, a partial PUT can plant a file and lead to running code.
2023-38408 9.8 NLNNUHHH - A host that ssh-agent is forwarded to can make it load libraries and run code.
2023-51385 6.5 NLNNULLN - Shell characters in a user or host name can inject a command through ProxyCommand.
2024-6387 8.1 NHNNUHHH - A race in a signal handler of sshd lets a remote party run code as root (regreSSHion).
2022-3602 7.5 NLNNUNNH - A crafted e-mail address in a certificate overruns a stack buffer by four bytes.
2022-3786 7.5 NLNNUNNH - A crafted e-mail address in a certificate overruns a stack buffer with dots.
2023-0286 7.4 NHNNUHNH - Type confusion over X.400 addresses can expose memory or crash a check of revocation lists.
2023-5678 5.3 NLNNUNNL - Very long X9.42 DH keys or parameters take very long to make or check.
2024-0727 5.5 LLNRUNNH - A PKCS12 file with empty fields crashes the program that reads it.
2023-22809 7.8 LLLNUHHH - Extra arguments in the editor variable let a sudoedit user edit any file.
2023-38545 9.8 NLNNUHHH - A long host name overflows a heap buffer in a slow SOCKS5 handshake.
2023-38546 3.7 NHNNUNLN - A duplicated handle can load cookies from a file called “none”.
2023-4911 7.8 LLLNUHHH ! GLIBC_TUNABLES overflows a buffer in the dynamic loader, which gives a local user root.
2024-1086 7.8 LLLNUHHH ! A double free in nf_tables gives a local user root.
2024-21626 8.6 LLNRCHHH - A leaked file descriptor lets a container reach the host’s file system.`;

function readLine(line: string): [string, KnownCve] {
  const [number, score, letters = '', mark, ...words] = line.split(' ');
  const id = `CVE-${number}`;
  const vector = `CVSS:3.1/${METRICS.map((metric, index) => `${metric}:${letters[index]}`).join('/')}`;
  return [id, { id, score: Number(score), vector, description: words.join(' '), isExploited: mark === '!' }];
}

export const CVES = new Map(LINES.trim().split('\n').map(readLine));
