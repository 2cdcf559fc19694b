"""The order sources that are asked afresh at each call: a database, and RepairShopr."""
