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
INSERT INTO "messages" VALUES(1,'f08c3f2c-ab56-4437-998e-6a2f6ef80c2d','620c088aa8413fe5014c54ac94c45ed5','sandbox','sent@example.com','Your order BK-1001','BK-1001 is ready to pick up.','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(2,'18470145-a3ee-429f-ba12-45347c26cdd0','6fa83ff3cc7271b31f7e9bd51a147088','sandbox','unknown@example.com','Your order BK-1001','Hi,

Good news: order BK-1001 is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(3,'8bc02b16-ee23-4aca-a0a9-68bab500ff08','628487d72de03ec4fc24010e2903d78b','sandbox','unidentified@example.com','Your message to Spoke & Chain','Hi,

We''d be glad to check. Could you send us the order number from your ticket?

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(4,'7a9ed4aa-f2f3-472c-b157-d8ad23294f53','5fe8a4ae48b2d3a8c956bd4e8e9854c7','sandbox','','','[erased]','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(5,'ba28b2f8-19d0-411b-9894-06d1adacc3a6','936222bc98a3976ef7f4bdcd6ddba812','sandbox','unattended@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
CREATE INDEX ix_messages_reference ON messages (reference);
COMMIT;
