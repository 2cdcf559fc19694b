from counterfoil_cli.launcher.addresses import choose_addresses


def free_port():
    """Chosen as the launcher does, so that no other test's connection takes it before it is used."""
    return int(choose_addresses(0, 0)["sender"].rpartition(":")[2])
