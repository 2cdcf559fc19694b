"""The tables of a channel that carries email."""

from counterfoil_shop.settings_file import Section


class MailTables(Section):
    pass
