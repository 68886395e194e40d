import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";

export interface DovecotSetup {
  version: string;
  folder: string;
  ports: { imap: number; pop3: number };
  password: string;
  /** Who owns the mail. Dovecot refuses root. */
  owner: { uid: number; gid: number };
}

const SPECIAL_FOLDERS = ["Junk", "Sent", "Trash", "Archive"];

function settingsOf23({ folder, password, owner }: DovecotSetup): string {
  return `disable_plaintext_auth = no
mail_location = maildir:~/Maildir
passdb {
  driver = static
  args = password=${password}
}
userdb {
  driver = static
  args = uid=${owner.uid} gid=${owner.gid} home=${folder}/mail/%u
}`;
}

function settingsOf24({ folder, password, owner }: DovecotSetup): string {
  return `dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
auth_allow_cleartext = yes
mail_driver = maildir
mail_home = ${folder}/mail/%{user}
mail_path = ~/Maildir
mail_uid = ${owner.uid}
mail_gid = ${owner.gid}
passdb static {
  password = ${password}
}`;
}

function listener(protocol: "imap" | "pop3", { ports }: DovecotSetup): string {
  return `service ${protocol}-login {
  chroot =
  inet_listener ${protocol} {
    port = ${ports[protocol]}
  }
}`;
}

/** Only root can switch to Dovecot's own system users. */
function unprivilegedSettings(): string {
  const { uid, username } = userInfo();
  if (uid === 0) return "";
  return `default_internal_user = ${username}
default_login_user = ${username}
default_internal_group = ${execFileSync("id", ["-gn"], { encoding: "utf8" }).trim()}`;
}

export function dovecotConfig(setup: DovecotSetup): string {
  const mailboxes = SPECIAL_FOLDERS.map(
    (name) => `  mailbox "${name}" {\n    auto = subscribe\n    special_use = \\${name}\n  }`,
  );
  return `${setup.version.startsWith("2.3") ? settingsOf23(setup) : settingsOf24(setup)}
base_dir = ${setup.folder}/run
state_dir = ${setup.folder}/state
log_path = ${setup.folder}/dovecot.log
protocols = imap pop3
listen = 127.0.0.1
ssl = no
first_valid_uid = 1
mail_fsync = never
mail_max_userip_connections = 100
${listener("imap", setup)}
${listener("pop3", setup)}
service anvil {
  chroot =
}
namespace inbox {
  inbox = yes
  separator = /
${mailboxes.join("\n")}
}
${unprivilegedSettings()}
`;
}
