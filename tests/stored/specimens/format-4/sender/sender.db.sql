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
INSERT INTO "attempts" VALUES('1ddac44e3a04d223b19f264f661a98b9',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('9a5a92ece9707ad6ac8814d3a3245339',1,'unknown','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','The provider''s answer did not arrive.');
INSERT INTO "attempts" VALUES('7316eb502874322e3e35414f28c07874',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('e43c919037bea1bc14c7c940939dae31',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('33b163287ddd5d6878679859ff2a0f36',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('0ad91fb979755ae4a1c3622d9a6f4dba',1,'accepted','2026-03-03 10:00:01.000000','2026-03-03 10:00:11.000000','');
INSERT INTO "attempts" VALUES('8ccee60012ff5bb09ea32cf2cde6eaf3',1,'accepted','2026-03-03 10:00:02.000000','2026-03-03 10:00:12.000000','');
INSERT INTO "attempts" VALUES('1a59a389a655435533b000388cf80b46',1,'accepted','2026-03-03 10:00:03.000000','2026-03-03 10:00:13.000000','');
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
INSERT INTO "operations" VALUES('1ddac44e3a04d223b19f264f661a98b9','91d6e3c7ddd50d646c2ce6ff5081871e4e136fda63a9eb155b79c729ab141e0f','sandbox',0,NULL);
INSERT INTO "operations" VALUES('9a5a92ece9707ad6ac8814d3a3245339','854739c3dd76b899c1ee7e937d0e4455157df69f57e125d3827e855c278f4f58','sandbox',0,NULL);
INSERT INTO "operations" VALUES('7316eb502874322e3e35414f28c07874','8812eecce18279e2af5fb638e7d0a2669915b0dca281875cabe82777970cf76b','sandbox',0,NULL);
INSERT INTO "operations" VALUES('e43c919037bea1bc14c7c940939dae31','ee05553f2608d28b1f0947b6170d95107b115784fe0ab58c8455e9c09e08d9f8','sandbox',0,NULL);
INSERT INTO "operations" VALUES('33b163287ddd5d6878679859ff2a0f36','c4b4a573ac6371c7d4a93c645e23b8d372b96f3c3d825699b692e0b7de606b9d','sandbox',0,NULL);
INSERT INTO "operations" VALUES('0ad91fb979755ae4a1c3622d9a6f4dba','12c7287521a79180fe34e896bb7e663cef9b5478e9b2997d62a09b9e0d16de0c','sandbox',0,NULL);
INSERT INTO "operations" VALUES('8ccee60012ff5bb09ea32cf2cde6eaf3','a1f04c58ecbf106de0e05287e5b9439c1baabadaa791882c837ee623df914707','sandbox',0,NULL);
INSERT INTO "operations" VALUES('1a59a389a655435533b000388cf80b46','f67c064d4b1c67ee52e438a8032040430feae3ecc47597f012901678478c9580','sandbox',0,NULL);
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
INSERT INTO "receipts" VALUES('1ddac44e3a04d223b19f264f661a98b9','sandbox','7d7a627a-f931-4072-8347-ee324d899ad9','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('7316eb502874322e3e35414f28c07874','sandbox','3cf8f857-3bc2-47ec-abf9-badf7e9f25ab','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('e43c919037bea1bc14c7c940939dae31','sandbox','f7d5b355-ab49-4984-8368-e13bd65e081a','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('33b163287ddd5d6878679859ff2a0f36','sandbox','8fb6722d-efb1-4ac6-a5f4-8928a5f1eaea','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('0ad91fb979755ae4a1c3622d9a6f4dba','sandbox','c8ed3581-357a-4683-80b0-1bded236a99f','2026-03-03 10:00:01.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('8ccee60012ff5bb09ea32cf2cde6eaf3','sandbox','e382520c-b2bb-4de4-b501-79e70ef606d3','2026-03-03 10:00:02.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('1a59a389a655435533b000388cf80b46','sandbox','033ced3d-c886-4695-a8e5-f19265282e24','2026-03-03 10:00:03.000000',1,'delivered','','');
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
