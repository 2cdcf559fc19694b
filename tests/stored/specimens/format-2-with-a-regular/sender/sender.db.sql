BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "attempts" VALUES('2dde5be1bba24a77addf1db181799ace',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('c97b4945a4336acc1bfc707ecc9cad12',1,'unknown','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','The provider''s answer did not arrive.');
INSERT INTO "attempts" VALUES('ae8ecec828039caa7095edd47209204d',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('b71fafe63711bc8194103d4ab3a7762e',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('1c64af64bf3b9aaf97e2e4ccd38cb604',1,'accepted','2026-03-03 10:00:00.000000','2026-03-03 10:00:10.000000','');
INSERT INTO "attempts" VALUES('f698063685c4e43ec9b6b15e1257186c',1,'accepted','2026-03-03 10:00:01.000000','2026-03-03 10:00:11.000000','');
INSERT INTO "attempts" VALUES('2694a78feba79881720ded80bd038f57',1,'accepted','2026-03-03 10:00:02.000000','2026-03-03 10:00:12.000000','');
CREATE TABLE bookmarks (
	name TEXT NOT NULL, 
	place TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE consents (
	contact_digest TEXT NOT NULL, 
	given BOOLEAN NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (contact_digest)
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
INSERT INTO "operations" VALUES('2dde5be1bba24a77addf1db181799ace','9f3da62bd4793a45110583223ca6f811140ce49af35c36dedf8ef25e8a9dd760','sandbox',0,NULL);
INSERT INTO "operations" VALUES('c97b4945a4336acc1bfc707ecc9cad12','1a6ca1479251d6ffa88b81860e01e91baab829c1095e38bd6444d785100912a8','sandbox',0,NULL);
INSERT INTO "operations" VALUES('ae8ecec828039caa7095edd47209204d','36d71da491cf186931d520aac278541f3598a43b11a717c37febb41296a9a2b5','sandbox',0,NULL);
INSERT INTO "operations" VALUES('b71fafe63711bc8194103d4ab3a7762e','2f2ee22dc0fefc4b668955dfaad90ba6a60131b2fe07184b6c0af5bcd4401692','sandbox',0,NULL);
INSERT INTO "operations" VALUES('1c64af64bf3b9aaf97e2e4ccd38cb604','3876423049bb3bb715c733682d5261c9a6ea3da565d692b552932a4258133818','sandbox',0,NULL);
INSERT INTO "operations" VALUES('f698063685c4e43ec9b6b15e1257186c','1043074c7184549decd66e1a4c5cd82a3ee017b059f2fe0057bc13920b342aa4','sandbox',0,NULL);
INSERT INTO "operations" VALUES('2694a78feba79881720ded80bd038f57','fa8f1ea7a2ae3de847a5d63c6775a7471e2eb3162d85e4875873ea27f20d42db','sandbox',0,NULL);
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
INSERT INTO "receipts" VALUES('2dde5be1bba24a77addf1db181799ace','sandbox','320dc1d2-8b76-4f35-8805-8f7a71fcdae6','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('ae8ecec828039caa7095edd47209204d','sandbox','cfcfb043-5c4a-4b5e-b231-a6af7d6d2a39','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('b71fafe63711bc8194103d4ab3a7762e','sandbox','40958f81-b663-41b6-b8bf-ef8ccbc901f1','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('1c64af64bf3b9aaf97e2e4ccd38cb604','sandbox','a4800455-c408-437a-84c1-d42a1c0edddf','2026-03-03 10:00:00.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('f698063685c4e43ec9b6b15e1257186c','sandbox','4e7db5f7-ed8a-44ef-ab60-ef99dd59710b','2026-03-03 10:00:01.000000',1,'delivered','','');
INSERT INTO "receipts" VALUES('2694a78feba79881720ded80bd038f57','sandbox','c27efa0e-2f08-4875-b3f0-d62724941b4a','2026-03-03 10:00:02.000000',1,'delivered','','');
CREATE TABLE updates (
	position INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	operation_id TEXT, 
	PRIMARY KEY (position), 
	UNIQUE (id), 
	FOREIGN KEY(operation_id) REFERENCES operations (id)
);
COMMIT;
