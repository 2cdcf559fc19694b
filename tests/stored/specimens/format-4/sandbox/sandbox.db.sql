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
INSERT INTO "messages" VALUES(1,'7d7a627a-f931-4072-8347-ee324d899ad9','1ddac44e3a04d223b19f264f661a98b9','sandbox','sent@example.com','Your order BK-1001','BK-1001 is ready to pick up.','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(2,'83f1c7d1-24bf-4807-87ea-22118f973603','9a5a92ece9707ad6ac8814d3a3245339','sandbox','unknown@example.com','Your order BK-1001','Hi,

Your order BK-1001 is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(3,'3cf8f857-3bc2-47ec-abf9-badf7e9f25ab','7316eb502874322e3e35414f28c07874','sandbox','unidentified@example.com','Your message to Spoke & Chain','Hi,

We''d be glad to check. Could you send us the order number from your ticket?

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(4,'f7d5b355-ab49-4984-8368-e13bd65e081a','e43c919037bea1bc14c7c940939dae31','sandbox','','','[erased]','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(5,'8fb6722d-efb1-4ac6-a5f4-8928a5f1eaea','33b163287ddd5d6878679859ff2a0f36','sandbox','unattended@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(6,'c8ed3581-357a-4683-80b0-1bded236a99f','0ad91fb979755ae4a1c3622d9a6f4dba','sandbox','regular@example.com','Your order BK-1001','Hi,

Your order BK-1001 is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:01.000000','delivered');
INSERT INTO "messages" VALUES(7,'e382520c-b2bb-4de4-b501-79e70ef606d3','8ccee60012ff5bb09ea32cf2cde6eaf3','sandbox','regular@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:02.000000','delivered');
INSERT INTO "messages" VALUES(8,'033ced3d-c886-4695-a8e5-f19265282e24','1a59a389a655435533b000388cf80b46','sandbox','promised@example.com','Your message to Spoke & Chain','Hi,

Thanks for your question. We need to check before we can give you an answer.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:03.000000','delivered');
CREATE INDEX ix_messages_reference ON messages (reference);
COMMIT;
