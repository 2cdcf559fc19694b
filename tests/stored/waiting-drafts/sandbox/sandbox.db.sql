BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	due_at DATETIME NOT NULL, 
	content JSON NOT NULL, 
	PRIMARY KEY (position), 
	UNIQUE (id)
);
CREATE TABLE faults (
	position INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (position)
);
CREATE TABLE messages (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	reference TEXT NOT NULL, 
	account TEXT NOT NULL, 
	recipient TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	taken_at DATETIME NOT NULL, 
	delivery TEXT NOT NULL, 
	PRIMARY KEY (position), 
	UNIQUE (id)
);
INSERT INTO "messages" VALUES(1,'047a9155-a766-488d-8a79-14f77ef89ea8','044d4b11bd26a2a6a3cef0ee1bef5460','sandbox','go-ahead@example.com','Your order BK-1011','Hi,

Your purple hybrid (BK-1011) is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(2,'a7c548bb-19b1-401f-9093-8c966927f3c3','256bacc3966e6c5d6e1d1c34bd85cd21','sandbox','unknown-word@example.com','Your order BK-1001','Hi,

Your order BK-1001 is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
CREATE INDEX ix_messages_reference ON messages (reference);
COMMIT;
