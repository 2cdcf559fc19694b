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
INSERT INTO "attempts" VALUES('620c088aa8413fe5014c54ac94c45ed5',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('6fa83ff3cc7271b31f7e9bd51a147088',1,'unknown','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','The provider''s answer did not arrive.');
INSERT INTO "attempts" VALUES('628487d72de03ec4fc24010e2903d78b',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('5fe8a4ae48b2d3a8c956bd4e8e9854c7',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('936222bc98a3976ef7f4bdcd6ddba812',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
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
INSERT INTO "operations" VALUES('620c088aa8413fe5014c54ac94c45ed5','be27b4582b89e33deacb52f01252b5c1bdfcd441580dfe7050647dff6180556d','sandbox',0,NULL);
INSERT INTO "operations" VALUES('6fa83ff3cc7271b31f7e9bd51a147088','84895e66d458249c129de4389551fd679d4be869372bbd389e01483705a6b45f','sandbox',0,NULL);
INSERT INTO "operations" VALUES('628487d72de03ec4fc24010e2903d78b','0a0c2614879c2776d4ee0c64fcbe8b6a3d17ed3f27b03276291c8d4616a9d1be','sandbox',0,NULL);
INSERT INTO "operations" VALUES('5fe8a4ae48b2d3a8c956bd4e8e9854c7','d09605654d16582b117c3b24e9756b2dff1af8a693ec27b3d24974ca00975dbc','sandbox',0,NULL);
INSERT INTO "operations" VALUES('936222bc98a3976ef7f4bdcd6ddba812','98144f96aa3f775b286f3ea55b1480c442b4c1a2d452e94cd091bf3db5d85db5','sandbox',0,NULL);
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
INSERT INTO "receipts" VALUES('620c088aa8413fe5014c54ac94c45ed5','sandbox','f08c3f2c-ab56-4437-998e-6a2f6ef80c2d','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('628487d72de03ec4fc24010e2903d78b','sandbox','8bc02b16-ee23-4aca-a0a9-68bab500ff08','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('5fe8a4ae48b2d3a8c956bd4e8e9854c7','sandbox','7a9ed4aa-f2f3-472c-b157-d8ad23294f53','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('936222bc98a3976ef7f4bdcd6ddba812','sandbox','ba28b2f8-19d0-411b-9894-06d1adacc3a6','2026-03-03 10:00:00.000000',1,'delivered','','');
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
