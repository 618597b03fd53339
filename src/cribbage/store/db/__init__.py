"""Connections, transactions and the site's clock; checking and copying a database."""
