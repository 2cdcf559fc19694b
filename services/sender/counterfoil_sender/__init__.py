"""The sender: holds the send credentials and the ledger, and makes one attempt for each grant."""
