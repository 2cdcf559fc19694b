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
INSERT INTO "messages" VALUES(1,'320dc1d2-8b76-4f35-8805-8f7a71fcdae6','2dde5be1bba24a77addf1db181799ace','sandbox','sent@example.com','Your order BK-1001','BK-1001 is ready to pick up.','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(2,'a4913483-204c-408e-b8b0-c3e2d3fb696b','c97b4945a4336acc1bfc707ecc9cad12','sandbox','unknown@example.com','Your order BK-1001','Hi,

Good news: order BK-1001 (red tandem) is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(3,'cfcfb043-5c4a-4b5e-b231-a6af7d6d2a39','ae8ecec828039caa7095edd47209204d','sandbox','unidentified@example.com','Your message to Spoke & Chain','Hi,

We''d be glad to check. Could you send us the order number from your ticket?

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(4,'40958f81-b663-41b6-b8bf-ef8ccbc901f1','b71fafe63711bc8194103d4ab3a7762e','sandbox','','','[erased]','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(5,'a4800455-c408-437a-84c1-d42a1c0edddf','1c64af64bf3b9aaf97e2e4ccd38cb604','sandbox','unattended@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:00.000000','delivered');
INSERT INTO "messages" VALUES(6,'4e7db5f7-ed8a-44ef-ab60-ef99dd59710b','f698063685c4e43ec9b6b15e1257186c','sandbox','regular@example.com','Your order BK-1001','Hi,

Good news: order BK-1001 (red tandem) is ready to pick up.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:01.000000','delivered');
INSERT INTO "messages" VALUES(7,'c27efa0e-2f08-4875-b3f0-d62724941b4a','2694a78feba79881720ded80bd038f57','sandbox','regular@example.com','Your message to Spoke & Chain','Hi,

We are open Monday to Saturday from 9am to 6pm.

Thanks,
Spoke & Chain, Main Street','2026-03-03 10:00:02.000000','delivered');
CREATE INDEX ix_messages_reference ON messages (reference);
COMMIT;
