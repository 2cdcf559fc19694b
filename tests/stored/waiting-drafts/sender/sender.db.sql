BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE attachments (
	update_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	media_type TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	left_out TEXT NOT NULL, 
	PRIMARY KEY (update_id, number), 
	FOREIGN KEY(update_id) REFERENCES updates (id) ON DELETE CASCADE
);
CREATE TABLE attempts (
	operation_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	outcome TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	answer_by DATETIME NOT NULL, 
	reason TEXT NOT NULL, 
	PRIMARY KEY (operation_id, number), 
	FOREIGN KEY(operation_id) REFERENCES operations (id)
);
INSERT INTO "attempts" VALUES('044d4b11bd26a2a6a3cef0ee1bef5460',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('256bacc3966e6c5d6e1d1c34bd85cd21',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
CREATE TABLE bookmarks (
	name TEXT NOT NULL, 
	place TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE consents (
	position INTEGER NOT NULL, 
	contact_digest TEXT NOT NULL, 
	given BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	staff_id TEXT DEFAULT '' NOT NULL, 
	staff_name TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (position)
);
CREATE TABLE epochs (
	position INTEGER NOT NULL, 
	epoch BIGINT NOT NULL, 
	PRIMARY KEY (position)
);
CREATE TABLE heard (
	provider_id TEXT NOT NULL, 
	heard_at DATETIME NOT NULL, 
	PRIMARY KEY (provider_id)
);
CREATE TABLE inbound_messages (
	update_id TEXT NOT NULL, 
	provider_id TEXT NOT NULL, 
	branch TEXT NOT NULL, 
	contact TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	"references" TEXT NOT NULL, 
	automatic TEXT NOT NULL, arrived_at DATETIME, 
	PRIMARY KEY (update_id), 
	FOREIGN KEY(update_id) REFERENCES updates (id) ON DELETE CASCADE
);
CREATE TABLE operations (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	account TEXT NOT NULL, 
	sealed BOOLEAN NOT NULL, 
	replay_until DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "operations" VALUES('044d4b11bd26a2a6a3cef0ee1bef5460','557e84da320ee46b8e0c7fd31e6c4708ce921bd31b4fbe606710a1e8ce7c96ac','sandbox',0,'2026-03-04 09:49:50.000000');
INSERT INTO "operations" VALUES('256bacc3966e6c5d6e1d1c34bd85cd21','137a5646146229336952f129a246b93344411b32071c68a6adf7bad6a9e1a83f','sandbox',0,'2026-03-04 09:49:50.000000');
CREATE TABLE receipts (
	operation_id TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	provider_id TEXT NOT NULL, 
	accepted_at DATETIME NOT NULL, 
	sandbox BOOLEAN NOT NULL, 
	delivery TEXT NOT NULL, 
	reason TEXT NOT NULL, duplicate_id TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (operation_id), 
	FOREIGN KEY(operation_id) REFERENCES operations (id)
);
INSERT INTO "receipts" VALUES('044d4b11bd26a2a6a3cef0ee1bef5460','sandbox','047a9155-a766-488d-8a79-14f77ef89ea8','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('256bacc3966e6c5d6e1d1c34bd85cd21','sandbox','a7c548bb-19b1-401f-9093-8c966927f3c3','2026-03-03 10:00:00.000000',1,'delivered','','');
CREATE TABLE updates (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	operation_id TEXT, 
	PRIMARY KEY (position), 
	UNIQUE (id), 
	FOREIGN KEY(operation_id) REFERENCES operations (id)
);
CREATE INDEX ix_consents_contact_digest ON consents (contact_digest);
COMMIT;
