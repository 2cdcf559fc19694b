"""Counterfoil's contracts and its Python client. Start with `counterfoil.client.Client`."""
