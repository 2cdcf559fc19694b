from tests.lookup.shop import ACCOUNTS_HEADER, SETTINGS, WITH_ACCOUNTS, account_row


def keep_accounts(shop):
    """Restart a `Stack` with names and money mapped. Dana has three orders downtown, and one at the west branch."""
    rows = [
        account_row("BK-1000", bike="black roadster", status="Picked up", owed="PAID"),
        account_row("BK-1001", owed="$45.50", quoted="65.50"),
        account_row("BK-1002", bike="blue racer", status="Needs OK", owed="(20.00)", quoted="120"),
        account_row("BK-1003", bike="green cargo bike", customer="Sam Reyes", cell="614 555 0177", owed="10"),
        account_row("BK-2001", bike="silver folder", shop="west"),
    ]
    shop.replace_export(ACCOUNTS_HEADER + "".join(rows))
    shop.stop("lookup")
    shop.reconfigure(SETTINGS, WITH_ACCOUNTS)
