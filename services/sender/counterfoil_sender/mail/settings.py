"""The tables of a channel that carries email."""

from counterfoil_sender.mail.imap import ImapSettings
from counterfoil_sender.mail.resend import ResendSettings
from counterfoil_sender.mail.smtp import SmtpSettings
from counterfoil_shop.settings_file import Section


class MailTables(Section):
    smtp: SmtpSettings | None = None
    resend: ResendSettings | None = None
    imap: ImapSettings | None = None
