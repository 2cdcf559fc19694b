"""Alembic's entry point: runs a store's revisions inside the transaction that `Database` opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
