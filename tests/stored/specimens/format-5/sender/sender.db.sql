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
INSERT INTO "attempts" VALUES('c120b0a706b54c69ea59db025272ba41',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('ef3ab25b4368e69e99408d54973b1d81',1,'unknown','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','The provider''s answer did not arrive.');
INSERT INTO "attempts" VALUES('174693fff1ec5ef1b22b2cbea1c744c3',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('3a96706a6e73a1d40290b4c54585ee6a',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('d97885e42b8bd6cee037d302696c00cb',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('fb857456aa9dbb402382305f05066936',1,'accepted','2026-03-03 10:00:01.000000','2026-03-03 10:00:11.000000','');
INSERT INTO "attempts" VALUES('42048e8e1bfa09b7b46dd8bdcf4b9411',1,'accepted','2026-03-03 10:00:02.000000','2026-03-03 10:00:12.000000','');
INSERT INTO "attempts" VALUES('93a0cc167072f8736a74eeedef27d0fd',1,'accepted','2026-03-03 10:00:03.000000','2026-03-03 10:00:13.000000','');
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
INSERT INTO "operations" VALUES('c120b0a706b54c69ea59db025272ba41','3026a5c465d318b9a41d53fe99167a50c8478d903962db1b615b57d20cc466b7','sandbox',0,NULL);
INSERT INTO "operations" VALUES('ef3ab25b4368e69e99408d54973b1d81','83bc874d8e876015550841b88ee68768feeb2d82a8e2b16be06b35f1b14ffa1b','sandbox',0,NULL);
INSERT INTO "operations" VALUES('174693fff1ec5ef1b22b2cbea1c744c3','1f398e5dc6a00da2ccb21c55fce6ab95c1824f4b6147054f342d749c2c13ded1','sandbox',0,NULL);
INSERT INTO "operations" VALUES('3a96706a6e73a1d40290b4c54585ee6a','a3416f0fb913319c2b32019b6b50ac6789789f1f3d149da9822ded81bff8e670','sandbox',0,NULL);
INSERT INTO "operations" VALUES('d97885e42b8bd6cee037d302696c00cb','2ea43c0f6c4700756e8169deb05613a2831fdd15b9361887146bbbee5fcabe19','sandbox',0,NULL);
INSERT INTO "operations" VALUES('fb857456aa9dbb402382305f05066936','e296c1a8abc8cdb81eec2b6697153fe5a056f10b20aba1223c0e74c4589630fa','sandbox',0,NULL);
INSERT INTO "operations" VALUES('42048e8e1bfa09b7b46dd8bdcf4b9411','fbcd083439bf961ac80ec1b10e9ffaae38b54bc84cd953ab0206934b106aeecf','sandbox',0,NULL);
INSERT INTO "operations" VALUES('93a0cc167072f8736a74eeedef27d0fd','8a8a5d1b7952da6339a490101a3115697361a1692af622a9aa5ff519d393722b','sandbox',0,NULL);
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
INSERT INTO "receipts" VALUES('c120b0a706b54c69ea59db025272ba41','sandbox','22f3f10f-32c9-4034-b752-13aa913140b4','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('174693fff1ec5ef1b22b2cbea1c744c3','sandbox','c79cb59c-3b03-4f76-b5ee-83b8a1134c2e','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('3a96706a6e73a1d40290b4c54585ee6a','sandbox','9fc30a13-289b-4afb-89b7-c59dc11ec0a6','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('d97885e42b8bd6cee037d302696c00cb','sandbox','f8242d27-9e38-4bb1-b1b8-176addf029c1','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('fb857456aa9dbb402382305f05066936','sandbox','83cac4af-6b4d-42d9-8aff-5c4297136648','2026-03-03 10:00:01.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('42048e8e1bfa09b7b46dd8bdcf4b9411','sandbox','dc30d0ec-8875-490e-9adf-06565c4532c2','2026-03-03 10:00:02.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('93a0cc167072f8736a74eeedef27d0fd','sandbox','d285d677-47e3-4481-9ed1-f80daf1ad716','2026-03-03 10:00:03.000000',1,'delivered','','');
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
