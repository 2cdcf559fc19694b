"""Proposes a `shop.toml` from an export. Whatever is a guess is marked for the owner to confirm."""
